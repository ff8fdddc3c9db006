import type { Decision, ProfileItem, SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { append } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { type Claims, claimAsRule, claimOfText, claimsOf, forgettingsOf } from "../decisions/claims.ts";
import { isRejected, type Thread, threadsOf } from "../decisions/threads.ts";
import { expectTime } from "../time.ts";
import { withCitations } from "./cited.ts";
import { type Entry, entryOf, type Group } from "./group.ts";
import { type MeasuredLine, withMeasured } from "./measured.ts";
import { type Mention, mentionsOf } from "./mentions.ts";
import { groupDefinitions, groupParaphrases } from "./paraphrases.ts";
import { repeatsAmong } from "./repeats.ts";
import { supersede } from "./supersede.ts";
import { THEMES } from "./theme-texts.ts";

export interface Profile {
  /** Best first, and the rejected last. Forgotten and superseded items are absent. */
  items: ProfileItem[];
}

/** What a profile was folded from. `decide` needs it; it is no part of the public shape. */
export interface FoldState {
  entries: Entry[];
  mentions: Mention[];
  threads: Thread[];
  config: Config;
}

export const foldStates: WeakMap<Profile, FoldState> = new WeakMap();

export interface ProfileInput {
  /** One copy of each session, those without evidence too: they show how much has happened since. */
  sessions: readonly SessionRecord[];
  decisions: readonly Decision[];
  /** ISO 8601. */
  now: string;
  config: Config;
  /** Listed as active preferences, which the person can reject like any other. */
  measured?: readonly MeasuredLine[];
}

/** A pure fold. The order of the decisions, and of sessions that have a time, does not matter. */
export function buildProfile({ sessions, decisions, now, config, measured = [] }: ProfileInput): Profile {
  const evidence = sessions.reduce((count, record) => count + record.evidence.length, 0);
  const context = { now: expectTime(now, "now"), evidence, config };
  const threads = threadsOf(decisions);
  const mentions = mentionsOf(sessions, context.now);
  const groups = withCitations(groupsOf(mentions, threads), sessions);
  const entries = withMeasured(
    groups.flatMap((group) => entryOf(group, context) ?? []),
    measured,
    threads,
  );
  const repeats = repeatsAmong(entries);
  const profile = {
    items: supersede(
      entries.filter((entry) => !repeats.has(entry)),
      context.now,
    )
      .sort(bestFirst)
      .map(({ item }) => item),
  };
  foldStates.set(profile, { entries, mentions, threads, config });
  return profile;
}

/** Decisions take their evidence first, so that no later grouping can move it out of their reach. */
function groupsOf(mentions: Mention[], threads: Thread[]): Group[] {
  const forgotten = forgettingsOf(threads);
  const claimed = claimsOf(threads);
  const byThread = new Map<Thread, Mention[]>(threads.map((thread) => [thread, []]));
  const byCode = new Map<string, Mention[]>();
  const definitions: Mention[] = [];
  const instructions: Mention[] = [];
  for (const mention of mentions) {
    const { record, evidence } = mention;
    if (forgotten(record, evidence)) continue;
    const thread = claimed(record, evidence);
    const asRule = thread ? undefined : claimAsRule(claimed, record, evidence);
    if (asRule && isRejected(asRule)) continue;
    if (thread) append(byThread, thread, mention);
    else if (evidence.code) append(byCode, evidence.code, mention);
    else (evidence.kind === "term" ? definitions : instructions).push(mention);
  }
  const rules = groupParaphrases(instructions, byThread, forgottenThemes(threads, forgotten));

  const blank = { code: undefined, thread: undefined, anchors: [] };
  return [
    ...[...byThread].map(
      ([thread, mentions]): Group => ({
        kind: thread.kind,
        code: thread.code,
        thread,
        mentions,
        anchors: [],
      }),
    ),
    ...[...byCode].map(([code, mentions]): Group => ({ ...blank, kind: "preference", code, mentions })),
    ...groupDefinitions(definitions).map((mentions): Group => ({ ...blank, kind: "term", mentions })),
    ...rules.map((remarks): Group => ({ ...blank, kind: "rule", mentions: remarks.mentions, remarks })),
  ];
}

/** A theme's text must not bring back, on other evidence, a rule that the person has forgotten. */
function forgottenThemes(threads: Thread[], forgotten: Claims): Set<string> {
  if (!threads.some(({ decisions }) => decisions.some(({ action }) => action === "forget"))) return new Set();
  return new Set([...THEMES].flatMap(([theme, { text }]) => (claimOfText(forgotten, text) ? theme : [])));
}

/** Drafts go first, in the model's order: it has read every message, and cites only a few. */
const rankOf = ({ thread }: Entry): number =>
  thread?.inForce.find(({ rank }) => rank)?.rank ?? Number.MAX_SAFE_INTEGER;

function bestFirst(first: Entry, second: Entry): number {
  const [a, b] = [first.item, second.item];
  return (
    Number(a.status === "rejected") - Number(b.status === "rejected") ||
    rankOf(first) - rankOf(second) ||
    b.strength - a.strength ||
    b.sessions - a.sessions ||
    byCodePoint(a.id, b.id)
  );
}
