import type { StateSession } from "@pcse/state";
import {
  type ExchangeRecord,
  foldSessions,
  needsHistory,
  type Scorer,
  type SessionRecord,
  type SessionScore,
  tallyVerdicts,
  type Verdict,
} from "@pcse/types";
import { verdictSharer } from "@pcse/types/internal";

export interface ScoredSession {
  /** As the state file holds it. */
  score: StateSession;
  /** Absent where the input was a score already, and not a session. */
  record?: SessionRecord;
  /** One for each of the record's exchanges, machine turns included. */
  verdicts: Verdict[];
}

/** One scorer's view of a history, oldest session first. */
export interface Dimension {
  scorer: { name: string; version: string };
  sessions: ScoredSession[];
}

/** The scorers whose session scores also carry the original's `total_clarifications`. */
const COUNTS_CLARIFICATIONS = new Set(["clarification", "rules"]);

/** Layer 1 over settled records. A session that a scorer never saw is left out of its dimension. */
export function scoreRecords(records: readonly SessionRecord[], scorers: readonly Scorer[]): Dimension[] {
  return scorers.map((scorer) => {
    const folded = foldFacts(scorer, records);
    const sessions: ScoredSession[] = [];
    for (const record of records) {
      const seen = record.observations[scorer.name];
      const verdicts = seen && "verdicts" in seen ? seen.verdicts : folded.get(record);
      if (verdicts) sessions.push({ score: sessionScore(scorer, record, verdicts), record, verdicts });
    }
    return { scorer: { name: scorer.name, version: scorer.version }, sessions };
  });
}

/** The form that `buildState` takes. */
export function toScores({ scorer, sessions }: Dimension): {
  scorer: Dimension["scorer"];
  sessions: StateSession[];
} {
  return { scorer, sessions: sessions.map(({ score }) => score) };
}

function foldFacts(
  scorer: Scorer,
  records: readonly SessionRecord[],
): Map<SessionRecord, Verdict[] | undefined> {
  if (!needsHistory(scorer)) return new Map();
  // Only the version that wrote some facts knows how to read them.
  const history = records.flatMap((record) => {
    const seen = record.observations[scorer.name];
    const isReadable = seen && "facts" in seen && seen.version === scorer.version;
    return isReadable ? [{ record, facts: seen.facts, length: record.exchanges.length }] : [];
  });
  const verdicts = foldSessions(scorer, history);
  const share = verdictSharer();
  return new Map(history.map(({ record }, index) => [record, verdicts[index]?.map(share)]));
}

function sessionScore(scorer: Scorer, record: SessionRecord, verdicts: Verdict[]): StateSession {
  const { session_id, source, project, model, started_at } = record;
  const version = record.observations[scorer.name]?.version;
  // Spreading several objects into one is slow, and gives each score a layout of its own.
  const score: Partial<StateSession> = { session_id, source, project, model, started_at };
  if (version !== scorer.version) score.scorer_version = version;
  return Object.assign(score, tallyFor(scorer.name, record.exchanges, verdicts));
}

export function tallyFor(scorerName: string, exchanges: ExchangeRecord[], verdicts: Verdict[]): SessionScore {
  const tally = tallyVerdicts(exchanges, verdicts);
  if (!COUNTS_CLARIFICATIONS.has(scorerName)) return tally;
  const { per_exchange, total_flagged } = tally;
  return Object.assign({ per_exchange, total_flagged, total_clarifications: total_flagged }, tally);
}
