// How often other people's exchanges hold a word or a pair of words. The table keeps hashes, and no text.
import { CORPUS_WORDS } from "./corpus-words.generated.ts";

/** For each level, the gaps between its sorted hashes, in base 36 with spaces between. */
export type PackedBackground = readonly string[];

export interface Background {
  /** About what share of exchanges hold these stems, and `next` after them. It is never 0. */
  rateOf(key: string, next?: string): number;
  /** A word that can be no part of a name, such as "the" or "should". */
  isGrammar(stem: string): boolean;
}

/** Level n is a rate of about 2^−n. Level 0 holds the grammar words, and what is at no level is rarer than all. */
export const RAREST_LEVEL = 12;

const { charCodeAt } = String.prototype;

/** FNV-1a. */
function hashOn(start: number, text: string): number {
  let hash = start;
  for (let index = 0, { length } = text; index < length; index++)
    hash = Math.imul(hash ^ charCodeAt.call(text, index), 0x01000193);
  return hash;
}

const HASH_START = 0x811c9dc5 | 0;

/** Of 24 bits. */
export const hashKey = (key: string): number => hashOn(HASH_START, key) >>> 8;

export function unpackBackground(packed: PackedBackground): Background {
  const levels = new Map<number, number>();
  for (const [level, gaps] of packed.entries()) {
    let hash = 0;
    for (const gap of gaps === "" ? [] : gaps.split(" ")) {
      hash += Number.parseInt(gap, 36);
      if (!levels.has(hash)) levels.set(hash, level);
    }
  }
  return {
    rateOf(key, next) {
      const hash = hashOn(HASH_START, key);
      const level = levels.get((next === undefined ? hash : hashOn(hashOn(hash, " "), next)) >>> 8);
      return 1 / (1 << (level ?? RAREST_LEVEL + 1));
    },
    isGrammar: (stem) => levels.get(hashKey(stem)) === 0,
  };
}

let corpus: Background | undefined;

export function corpusBackground(): Background {
  corpus ??= unpackBackground(CORPUS_WORDS);
  return corpus;
}
