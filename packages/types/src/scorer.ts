import type { Session } from "./session.ts";

export interface Verdict {
  /** 1 for overhead. */
  score: 0 | 1;
  /** Why, in words that a person can check. It is stored, so it never holds the person's text. */
  reason: string;
  /** Which of the scorer's kinds of overhead this is, for code to read. Friction has `misread` and `failure`. */
  kind?: string;
  /** The scorer's own figures, such as `{ episodes: 1 }`. They are summed by name. */
  counts?: Record<string, number>;
}

interface Named {
  name: string;
  /** Change it when verdicts change: sessions are then rescored, and no trend is claimed across versions. */
  version: string;
}

/** A scorer that needs only the session at hand. */
export interface SessionScorer extends Named {
  /** One verdict for each exchange, machine turns included. */
  score(session: Session): Verdict[] | Promise<Verdict[]>;
}

/** A scorer that needs earlier sessions too. */
export interface HistoryScorer<Facts = unknown> extends Named {
  /** Small JSON facts, which are stored in place of the session. */
  reduce(session: Session): Facts | Promise<Facts>;
  /** Pure. Takes each session's facts, oldest first, and gives each session's verdicts. */
  fold(history: readonly Facts[]): Verdict[][];
}

export type Scorer = SessionScorer | HistoryScorer;
