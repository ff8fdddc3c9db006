import type { Source } from "../config/config.ts";

/**
 * How much a form of words proves by itself.
 * - `idiom`: it can only be about answering, as "get to the point".
 * - `manner`: it says how something is done, so it counts beside a verb of answering, as "step by step".
 * - `quality`: it may describe anything, so the rest of its clause must be about answers, as "short".
 * - `fault`: a quality that people name only to complain of it, as "fluff".
 * - `lament`: it asks for its code by deploring the opposite, so no negation turns it, as "you bury the answer".
 * - `practice`: a way of working, as "ask before making changes".
 * - `habit`: a way of working that is a mere task unless it is marked as lasting, as "run the tests".
 * - `concern`: a word of a way of working, in a clause that names no particular action or thing, as "permission".
 * - `keyword`: the configuration says that it counts.
 */
export type CueKind =
  "idiom" | "manner" | "quality" | "fault" | "lament" | "practice" | "habit" | "concern" | "keyword";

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

/** Whether a cue names a thing and takes no side on it. */
export function isNamedOnly({ kind }: Cue): boolean {
  return kind === "quality" || kind === "fault" || kind === "concern";
}

export function isOfWork({ code }: Cue): boolean {
  return code.startsWith("WORK.");
}

/** The ways to ask for each code of a family. Each is a regular expression over normalised text. */
export type Phrasebook = Record<string, Partial<Record<CueKind, string[]>>>;

/** The same phrases for every language of a reply, around the pattern for its name. */
export function languagePhrasebook(
  names: Record<string, string>,
  phrasesFor: (name: string) => Phrasebook[string],
): Phrasebook {
  return Object.fromEntries(
    Object.entries(names).map(([code, name]) => [`LANGUAGE.REPLY.${code}`, phrasesFor(name)]),
  );
}

/** A group of alternatives, written one after another with `|` and free to break across lines. */
export function oneOf(alternatives: string): string {
  return `(?:${unwrap(alternatives)})`;
}

/** A line break in a pattern, with its indentation, is only layout. */
export function unwrap(pattern: string): string {
  return pattern.replace(/\s*\n\s*/g, "");
}
