import type { Source } from "../config/config.ts";

/** A preference that a message states. `start` and `end` mark the words that say it. */
export interface Candidate {
  code: string;
  confidence: number;
  source: Source;
  start: number;
  end: number;
  /** `standing` is marked as lasting ("always", "I prefer"), `once` as for now only, and `plain` as neither. */
  scope: "standing" | "plain" | "once";
}
