import { sentences } from "@pcse/text";
import { withoutLetters } from "./letters.ts";
import { normalise } from "./normalise.ts";

/** Nobody states a preference in a longer sentence; it is pasted text. */
const LONGEST_SENTENCE = 600;
const CLAUSE_BREAK =
  /[,;:()—–，：（）、]| -+ |\.{2,}| (?=(?:but|because|though|although|and (?:i|don'?t|never|no|always)) )/g;

/** A normalised stretch of a message, and its place there. */
export interface Passage {
  text: string;
  start: number;
}

export const endOf = ({ text, start }: Passage): number => start + text.length;

/** The sentences that are the person's own, and the message with code-like words left in, for keywords. */
export function passagesOf(message: string): { passages: Passage[]; quoted: string } {
  const { plain, quoted } = normalise(withoutLetters(message));
  return { passages: sentences(plain).filter(({ text }) => text.length <= LONGEST_SENTENCE), quoted };
}

/** The part between two places in a passage, less the white space at its ends. */
export function partOf({ text, start }: Passage, from: number, to = text.length): Passage {
  const rest = text.slice(from, to).trimStart();
  return { text: rest.trimEnd(), start: start + to - rest.length };
}

export function clausesOf(passage: Passage): Passage[] {
  const clauses: Passage[] = [];
  let from = 0;
  for (const { index, 0: mark } of passage.text.matchAll(CLAUSE_BREAK)) {
    clauses.push(partOf(passage, from, index));
    from = index + mark.length;
  }
  return [...clauses, partOf(passage, from)].filter(({ text }) => text !== "");
}
