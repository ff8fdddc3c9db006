import { type Comparison, compareRates, type Tally } from "@pcse/stats";
import type { SessionRecord } from "@pcse/types";
import { EARLY_EXCHANGES } from "../measure/findings.ts";

const OVERHEAD_SCORERS = ["clarification", "friction"];

/** A comparison of early overhead, with how many sessions are on each side. `b` is the briefed side. */
export interface BriefingComparison extends Comparison {
  sessions: { a: number; b: number };
}

export interface EarlyOverhead {
  /** All other sessions against the briefed ones. Much else differs between them, so it shows no cause. */
  observed: BriefingComparison;
  /** Withheld against briefed, among the sessions that were drawn with the chance `share`. */
  randomized?: BriefingComparison & { share: number };
}

/** How a session began: whether it was new, what it was given, and its chance of having that withheld. */
interface Assignment {
  fresh: boolean;
  briefing: "given" | "withheld" | "empty";
  share?: number;
}

interface Measured {
  source: string | undefined;
  tally: Tally;
  start: Assignment | undefined;
}

/** What each session got when a hook first saw it. Later starts come too late for its early exchanges. */
export function firstStarts<Start extends { session_id: string }>(
  starts: readonly Start[],
): Map<string, Start> {
  return new Map(starts.toReversed().map((start) => [start.session_id, start]));
}

/** `history` is oldest first. */
export function compareEarlyOverhead(
  history: readonly SessionRecord[],
  starts: ReadonlyMap<string, Assignment>,
): EarlyOverhead {
  const sessions = scoredAlike(history)
    .map((record) => ({
      source: record.source,
      tally: earlyTally(record),
      start: starts.get(record.session_id),
    }))
    // A session first met in a resume or a fork may or may not have begun with a briefing.
    .filter(({ tally, start }) => tally.total > 0 && start?.fresh !== false);

  // A chat export would make a poor stand-in for unbriefed coding sessions.
  const briefedSources = new Set(sessions.filter(isBriefed).map(({ source }) => source));
  const observed = compare(
    sessions.filter(({ source }) => briefedSources.size === 0 || briefedSources.has(source)),
  );

  // Pooling draws at different shares would mix the arms with the months in which each share held.
  const share = commonest(sessions.flatMap(({ start }) => start?.share ?? []));
  if (share === undefined) return { observed };
  return {
    observed,
    randomized: { ...compare(sessions.filter(({ start }) => start?.share === share)), share },
  };
}

const isBriefed = ({ start }: Measured): boolean => start?.briefing === "given";

function compare(sessions: readonly Measured[]): BriefingComparison {
  const others = sessions.filter((session) => !isBriefed(session)).map(({ tally }) => tally);
  const briefed = sessions.filter(isBriefed).map(({ tally }) => tally);
  return { ...compareRates(others, briefed), sessions: { a: others.length, b: briefed.length } };
}

/** The sessions that have the same scorer versions as the newest. */
function scoredAlike(history: readonly SessionRecord[]): SessionRecord[] {
  const versionsOf = (record: SessionRecord | undefined): string =>
    JSON.stringify(OVERHEAD_SCORERS.map((name) => record?.observations[name]?.version));
  const newest = versionsOf(history.at(-1));
  return history.filter((record) => versionsOf(record) === newest);
}

function earlyTally({ exchanges, observations }: SessionRecord): Tally {
  const early = [...exchanges.slice(0, EARLY_EXCHANGES).keys()].filter(
    (index) => exchanges[index]?.via !== "machine",
  );
  const isFlagged = (index: number): boolean =>
    OVERHEAD_SCORERS.some((name) => {
      const seen = observations[name];
      return seen !== undefined && "verdicts" in seen && seen.verdicts[index]?.score === 1;
    });
  return { flagged: early.filter(isFlagged).length, total: early.length };
}

function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => a - b).at(-1)?.[0];
}
