// What the model sees of a normalised text. Training calls this code too.
import { tokenize } from "@pcse/encoder";

const SCREEN_BUCKETS = 1 << 15;
const GRAM_BUCKETS = 3 << 13;
const STEM = 5;
const FIRST_UNSPACED = 0x2e80;
const BLANKS = /¤+/g;
const START = -2;

export interface Features {
  tokens: number[];
  /** The buckets of the words, of their pairs, and of the stem or the Chinese characters of each. */
  grams: number[];
}

const pair = (first: number, second: number): number => {
  const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return (hash ^ (hash >>> 15)) & 0x3fff_ffff;
};

export const screenBucket = (token: number, previous = START): number =>
  pair(previous, token) % SCREEN_BUCKETS;

export function featuresIn(normalised: string): Features {
  // A quotation or a piece of code is one sign, however long it was.
  const text = normalised.replace(BLANKS, "`");
  const { ids, starts, ends } = tokenize(text);
  const grams: number[] = [];
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] as number;
    const start = starts[at] as number;
    const end = ends[at] as number;
    grams.push(
      pair(-1, id) % GRAM_BUCKETS,
      pair(at > 0 ? (ids[at - 1] as number) : START, id) % GRAM_BUCKETS,
    );
    if (text.charCodeAt(start) >= FIRST_UNSPACED) {
      for (let place = start; place < end; place++)
        grams.push(pair(-3, text.charCodeAt(place)) % GRAM_BUCKETS);
    } else if (end - start >= STEM) {
      let hash = -4;
      for (let place = start; place < start + STEM; place++) hash = pair(hash, text.charCodeAt(place));
      grams.push(hash % GRAM_BUCKETS);
    }
  }
  return { tokens: ids, grams };
}
