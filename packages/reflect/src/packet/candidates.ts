import { words } from "@pcse/text";
import { type WeighedSentence, weighSentences } from "./excerpt.ts";
import type { Turn } from "./turn.ts";

/** A message that the packet may hold, with every turn in which the same words were typed. */
export interface Candidate {
  /** The turns that get a number: the first, and one each from a few later sessions. */
  numbered: [Turn, ...Turn[]];
  repeats: Turn[];
  sessions: number;
  words: string[];
  sentences: WeighedSentence[];
}

/** Enough numbers for a model to cite two sessions, as it is told to. */
const MOST_NUMBERS = 3;

/** Folds repeats, and keeps the order of first sayings. A turn with no word in it is dropped. */
export function candidatesOf(turns: readonly Turn[], weigh: (sentence: string) => number): Candidate[] {
  const byWords = new Map<string, { said: string[]; copies: [Turn, ...Turn[]] }>();
  for (const turn of turns) {
    if (!/\p{L}/u.test(turn.text)) continue;
    // The same request about another issue or file number is a repeat. Other scripts are compared as they stand.
    const key = `${turn.lasting === true} ${turn.text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}]+/gu, " ")
      .trim()}`;
    const known = byWords.get(key);
    if (known) known.copies.push(turn);
    else byWords.set(key, { said: words(turn.text), copies: [turn] });
  }
  return [...byWords.values()].map(({ said, copies: [first, ...later] }) => {
    const sessions = new Set([first.session_id]);
    const numbered: Candidate["numbered"] = [first];
    const repeats: Turn[] = [];
    for (const turn of later) {
      const isNumbered = numbered.length < MOST_NUMBERS && !sessions.has(turn.session_id);
      (isNumbered ? numbered : repeats).push(turn);
      sessions.add(turn.session_id);
    }
    return {
      numbered,
      repeats,
      sessions: sessions.size,
      words: said,
      sentences: weighSentences(first.text, weigh),
    };
  });
}

export const turnsOf = ({ numbered, repeats }: Candidate): Turn[] => [...numbered, ...repeats];
export const isSeen = (candidate: Candidate): boolean => turnsOf(candidate).every(({ seen }) => seen);
