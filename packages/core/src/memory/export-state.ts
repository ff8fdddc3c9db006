import { mapCitations, withoutQuotes, withoutWords } from "@pcse/profile/internal";
import { buildState, type State, type StateRule } from "@pcse/state";
import type { Style } from "@pcse/style";
import type { Decision, Observation, ProfileItem, SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import type { Context } from "../context/context.ts";
import { withPresentName, withPresentNames } from "../intake/project-names.ts";
import { type Dimension, scoreRecords } from "../measure/dimension.ts";
import { styleIn } from "../measure/portrait.ts";
import { builtInScorers } from "../scorers/load.ts";
import { type Facts, inStableOrder, namesIn, profileOf, scoredHistory } from "./history.ts";
import { identityOf } from "./save.ts";

export interface ExportOptions {
  /** Also include the person's quoted words, and the proposals. */
  quotes?: boolean | undefined;
}

/** The four dimensions, the style and the active rules: for reading, and too little to import in full. */
export async function state(context: Context, userId: string): Promise<State> {
  const { dimensions, items, style } = await fold(context, await context.store.snapshot(userId));
  return buildState(dimensions.map(totalsOf), { style, rules: rulesOf(items) });
}

/** The state, and the facts and decisions from which another store can work it out again. */
export async function exportState(
  context: Context,
  userId: string,
  { quotes }: ExportOptions = {},
): Promise<State> {
  const facts = await context.store.snapshot(userId);
  const { dimensions, items, style } = await fold(context, facts);
  const observationsOf = finalObservations(dimensions);
  // The folders show which names are one repository, and they do not travel. The person's merges do.
  const names = namesIn({ sessions: facts.sessions, decisions: [] });
  const records = inStableOrder(facts.sessions).map(({ cwd: _cwd, ...own }) => {
    const record = withPresentName(own, names);
    const portable = { ...record, observations: observationsOf(record) };
    return quotes ? portable : withoutQuotes(portable, facts.decisions);
  });
  const decisions = facts.decisions
    // A rescan finds a mined proposal again, but a draft cost a model call.
    .filter(({ action, cites }) => quotes || action !== "propose" || cites)
    .map((decision) => (quotes ? decision : mapCitations(decision, withoutWords)))
    .map((decision) => withPresentNames(decision, names))
    .sort(oldestFirst);
  return buildState(dimensions.map(totalsOf), { style, rules: rulesOf(items), decisions, records });
}

async function fold(
  context: Context,
  facts: Facts,
): Promise<{ dimensions: Dimension[]; items: ProfileItem[]; style: Style | undefined }> {
  const history = scoredHistory(facts);
  return {
    dimensions: scoreRecords(history, await builtInScorers()),
    items: profileOf(context, facts, history).items,
    style: styleIn({ records: history }),
  };
}

/** Only the totals. An export has each exchange's verdict in its records. */
function totalsOf({ scorer, sessions }: Dimension): Parameters<typeof buildState>[0][0] {
  return { scorer, sessions: sessions.map(({ score: { per_exchange: _verdicts, ...totals } }) => totals) };
}

/** Without strengths, which fade: the same store must give the same bytes tomorrow. */
function rulesOf(items: ProfileItem[]): StateRule[] {
  return items
    .filter(({ status }) => status === "active")
    .map(({ id, kind, text, code, project, times, sessions }) => ({
      id,
      kind,
      text,
      code,
      project,
      times,
      sessions,
    }))
    .sort((a, b) => byCodePoint(a.id, b.id));
}

/** A two-step scorer's facts may hold the person's words, so its verdicts go in their place. */
function finalObservations(
  dimensions: Dimension[],
): (record: SessionRecord) => SessionRecord["observations"] {
  const verdicts = new Map(
    dimensions.flatMap(({ scorer, sessions }) =>
      sessions.map((session) => [`${scorer.name} ${session.record?.key}`, session.verdicts] as const),
    ),
  );
  return ({ key, observations }) =>
    Object.fromEntries(
      Object.entries(observations).flatMap(([name, seen]): [string, Observation][] => {
        const final = "verdicts" in seen ? seen.verdicts : verdicts.get(`${name} ${key}`);
        return final ? [[name, { version: seen.version, verdicts: final }]] : [];
      }),
    );
}

const oldestFirst = (a: Decision, b: Decision): number =>
  byCodePoint(a.at, b.at) || byCodePoint(identityOf(a), identityOf(b));
