import { readBriefings } from "@pcse/hooks/internal";
import { withMemo } from "@pcse/profile/internal";
import type { ProfileItem, SessionRecord } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";
import type { ProjectNames } from "../intake/project-names.ts";
import { type Facts, namesIn, profileOf, scoredHistory } from "../memory/history.ts";
import { storedMemo } from "../memory/ledger/files.ts";
import { historyFromLedger, type LedgerNote } from "../memory/ledger/history-for-rules.ts";
import type { Workplace } from "../memory/projects.ts";

/** Raise it when the shape changes, or when the same facts come to give other items. */
const OUTLINE_VERSION = 1;

/** All that a briefing needs of a history. It grows with the rules and the folders, and not with the sessions. */
export interface Outline {
  /** The active ones, without their evidence. */
  items: ProfileItem[];
  /** Each project and folder once, with the one used last at the end. */
  workplaces: Workplace[];
  /** The projects that any item belongs to, active or not. */
  scopes: Workplace[];
  names: ProjectNames;
  proposals: number;
}

interface KeptOutline extends Omit<Outline, "names"> {
  /** It holds only while this is the same. Any change to the store, a forgetting too, gives another revision. */
  basis: string;
  names: [string, string][];
  ledger?: LedgerNote | undefined;
}

const basisOf = ({ now, configDigest }: Context, revision: string): string =>
  [OUTLINE_VERSION, revision, now().slice(0, "2026-03-01".length), configDigest].join(" ");

export function outlineOf(
  names: ProjectNames,
  history: readonly SessionRecord[],
  items: readonly ProfileItem[],
): Outline {
  const workplaces = new Map<string, Workplace>();
  for (const { project, cwd } of history.toReversed()) {
    if (project !== undefined) workplaces.set(`${project}\0${cwd}`, { project, cwd });
  }
  return {
    items: items.flatMap((item) =>
      item.status === "active" ? { ...item, evidence: [], history: undefined } : [],
    ),
    workplaces: [...workplaces.values()].reverse(),
    scopes: [...new Set(items.flatMap(({ project }) => project ?? []))].map((project) => ({ project })),
    names,
    proposals: items.filter(({ status }) => status === "proposed").length,
  };
}

export const toKept = (outline: Outline, context: Context, revision: string): KeptOutline => ({
  ...outline,
  basis: basisOf(context, revision),
  names: [...outline.names],
});

/** The one that was kept with the hooks' briefings, if that was today and nothing has changed since. */
export async function currentOutline(context: Context, userId: string): Promise<Outline> {
  const kept = userId === LOCAL_USER ? keptIn(context.briefingsHome) : undefined;
  if (kept && kept.basis === basisOf(context, await context.store.revision(userId)))
    return { ...kept, names: new Map(kept.names) };
  const { store, briefingsHome: home } = context;
  const fold = (facts: Facts, scored: SessionRecord[], names: ProjectNames): Outline => {
    const [{ items }] = withMemo(kept && storedMemo(home), () => profileOf(context, facts, scored, names));
    return outlineOf(names, scored, items);
  };
  if (kept?.ledger && home !== undefined && kept.ledger.revision === (await store.revision(userId))) {
    // Only the day or the configuration is another.
    const held = await store.write(userId, (transaction) =>
      historyFromLedger(transaction, home, kept.ledger),
    );
    if (held) return fold(held.facts, held.scored, held.names);
  }
  const facts = await store.snapshot(userId);
  return fold(facts, scoredHistory(facts), namesIn(facts));
}

export const hasSessionsIn = async (context: Context, userId: string, name: string): Promise<boolean> =>
  (await currentOutline(context, userId)).workplaces.some(({ project }) => project === name);

export function keptIn(home: string | undefined): KeptOutline | undefined {
  try {
    return home === undefined ? undefined : (readBriefings(home)?.outline as KeptOutline | undefined);
  } catch {
    // The store is the truth, and the next scan writes the file again.
    return undefined;
  }
}
