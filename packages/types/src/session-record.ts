import type { Evidence } from "./learned.ts";
import type { Verdict } from "./scorer.ts";
import type { Via } from "./session.ts";
import type { StyleFacts, TermUse } from "./style-facts.ts";

/** What is kept of one exchange. */
export interface ExchangeRecord {
  id?: string;
  /** Equal for the copies of one exchange in a fork or a resume. Absent where the source cannot tell. */
  key?: string;
  at?: string;
  via?: Via;
  /** A short, redacted piece of what the person typed, kept where a scorer flagged the exchange. */
  quote?: string;
}

/** What one scorer found: a two-step scorer's facts, or final verdicts. */
export type Observation = { version: string; verdicts: Verdict[] } | { version: string; facts: unknown };

/** All that is kept of a session. Every figure, hash and briefing is a fold over these. */
export interface SessionRecord {
  /** Identifies the session. Every copy of it has the same key. */
  key: string;
  session_id: string;
  source?: string;
  model?: string;
  cwd?: string;
  project?: string;
  started_at?: string;
  /** As in `Session`. Such a session never makes a preference active by itself. */
  maybe_headless?: boolean;
  /** The version of the readers that gave the session. Absent in what release 0.1.0 recorded. */
  reader?: number;
  /** When it was scanned, if it then held times in the future. Those are never trusted. */
  seen_at?: string;
  /** The characters of text in the session. Of two copies of one session, this tells which is longer. */
  size: number;
  /** A hash of the first prompt of an editor's chat, by which SpecStory's copy is matched to it. */
  opening?: string;
  exchanges: ExchangeRecord[];
  /** By scorer name. */
  observations: Record<string, Observation>;
  evidence: Evidence[];
  /** Absent in what release 0.1.0 recorded, and for a lone message. */
  style?: StyleFacts;
  /** Candidates for the shorthand that the two sides share. They are the person's words, like a quote. */
  terms?: TermUse[];
}
