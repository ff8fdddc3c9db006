import { sentences } from "@pcse/text";
import { withoutLetters } from "./letters.ts";
import { normalise } from "./normalise.ts";

/** Nobody states a preference in a longer sentence; it is pasted text. */
const LONGEST_SENTENCE = 600;
const CLAUSE_BREAK =
  /[,;:()—–，：（）、]| -+ |\.{2,}| (?=(?:but|because|though|although|and (?:i|don'?t|never|no|always)) )/g;
const MEMBER_BREAK = new RegExp(
  `${CLAUSE_BREAK.source}| (?:and|n?or|plus|with(?= an? | no )) |并且|而且|或者?|以及|(?<![温柔我你])和(?!我)`,
  "g",
);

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

export const clausesOf = (passage: Passage): Passage[] => cut(passage, CLAUSE_BREAK);

/** The clauses, cut again where they list things. */
export const membersOf = (passage: Passage): Passage[] => cut(passage, MEMBER_BREAK);

function cut(passage: Passage, marks: RegExp): Passage[] {
  const clauses: Passage[] = [];
  let from = 0;
  for (const { index, 0: mark } of passage.text.matchAll(marks)) {
    clauses.push(partOf(passage, from, index));
    from = index + mark.length;
  }
  return [...clauses, partOf(passage, from)].filter(({ text }) => text !== "");
}
