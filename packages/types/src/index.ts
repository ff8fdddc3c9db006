export {
  type CalibrationVector,
  DIMENSION_NAMES,
  type DimensionName,
  type VectorLike,
} from "./dimensions.ts";
export { PcseError, type PcseErrorCode } from "./errors.ts";
export type { Citation, Decision, Evidence, ItemKind, ProfileItem } from "./learned.ts";
export { expectScorer, foldSessions, needsHistory, reduceSession } from "./run-scorer.ts";
export type { HistoryScorer, Scorer, SessionScorer, Verdict } from "./scorer.ts";
export type { Exchange, ExchangeEvent, Session, Via } from "./session.ts";
export type { ExchangeRecord, Observation, SessionRecord } from "./session-record.ts";
export { type SessionScore, tallyVerdicts } from "./session-score.ts";
export type { StyleFacts, TermUse } from "./style-facts.ts";
