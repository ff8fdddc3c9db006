import type { Source } from "../config/config.ts";

/**
 * How much a form of words proves by itself.
 * - `idiom`: it can only be about answering, as "get to the point".
 * - `manner`: it says how something is done, so it counts beside a verb of answering, as "step by step".
 * - `quality`: it may describe anything, so the rest of its clause must be about answers, as "short".
 * - `fault`: a quality that people name only to complain of it, as "fluff".
 * - `practice`: a way of working, as "ask before making changes".
 * - `habit`: a way of working that is a mere task unless it is marked as lasting, as "run the tests".
 * - `keyword`: the configuration says that it counts.
 */
export type CueKind = "idiom" | "manner" | "quality" | "fault" | "practice" | "habit" | "keyword";

/** Words in a sentence that may state a code, before their context is weighed. */
export interface Cue {
  code: string;
  kind: CueKind;
  source: Source;
  start: number;
  end: number;
  /** Where the source has its own. */
  confidence?: number;
}

/** The ways to ask for each code of a family. Each is a regular expression over normalised text. */
export type Phrasebook = Record<string, Partial<Record<CueKind, string[]>>>;

/** A group of alternatives, written one after another with `|` and free to break across lines. */
export function oneOf(alternatives: string): string {
  return `(?:${alternatives.replace(/\s*\n\s*/g, "")})`;
}
