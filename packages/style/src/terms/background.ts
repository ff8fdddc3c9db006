// How often other people's exchanges hold a word or a pair of words. The table keeps hashes, and no text.
import { fnv1a } from "@pcse/util";
import { embeddedBytes } from "@pcse/util/embedded";
import { CORPUS_WORDS } from "./corpus-words.generated.ts";

/** Base64 of 32-bit entries in rising order, each a hash and then a byte for its level. */
export type PackedBackground = string;

export interface Background {
  /** About what share of exchanges hold these stems, and `next` after them. It is never 0. */
  rateOf(key: string, next?: string): number;
  /** A word that can be no part of a name, such as "the" or "should". */
  isGrammar(stem: string): boolean;
}

/** Level n is a rate of about 2^−n. Level 0 holds the grammar words, and what is at no level is rarer than all. */
export const RAREST_LEVEL = 12;

/** Of 24 bits. */
export const hashKey = (key: string): number => fnv1a(key) >>> 8;

function unpackBackground(packed: PackedBackground): Background {
  const entries = new Uint32Array(embeddedBytes(packed).buffer);
  const levelOf = (hash: number): number => {
    for (let low = 0, high = entries.length; low < high; ) {
      const middle = (low + high) >> 1;
      const found = (entries[middle] as number) >>> 8;
      if (found === hash) return (entries[middle] as number) & 255;
      if (found < hash) low = middle + 1;
      else high = middle;
    }
    return RAREST_LEVEL + 1;
  };
  return {
    rateOf(key, next) {
      const hash = fnv1a(key);
      return 1 / (1 << levelOf((next === undefined ? hash : fnv1a(next, fnv1a(" ", hash))) >>> 8));
    },
    isGrammar: (stem) => levelOf(hashKey(stem)) === 0,
  };
}

let corpus: Background | undefined;

export function corpusBackground(): Background {
  corpus ??= unpackBackground(CORPUS_WORDS);
  return corpus;
}
