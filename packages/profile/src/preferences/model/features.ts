// What the model sees of a normalised text. Training calls this code too.
import { tokenize } from "@pcse/encoder";

const SCREEN_BUCKETS = 1 << 16;
const GRAM_BUCKETS = 1 << 14;
const CHARACTER_GRAM = 4;
const FIRST_UNSPACED = 0x2e80;
const BLANKS = /¤+/g;

const pair = (first: number, second: number): number => {
  const hash = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
  return (hash ^ (hash >>> 15)) >>> 0;
};

/** A quotation or a piece of code is one sign, however long it was. */
const shrunk = (text: string): string => (text.includes("¤") ? text.replace(BLANKS, "`") : text);

export const tokensOf = (text: string): number[] => tokenize(shrunk(text)).ids;

/** The screen's bucket for a token, or for the token after `previous`. */
export const screenBucket = (token: number, previous = -1): number => pair(previous, token) % SCREEN_BUCKETS;

/** The buckets of a text's words, of their pairs with up to one word between, and of the characters within each. */
export function gramsOf(text: string): number[] {
  const read = shrunk(text);
  const { ids, starts, ends } = tokenize(read);
  const grams: number[] = [];
  for (const [at, id] of ids.entries()) {
    grams.push(pair(-1, id), pair(ids[at - 1] ?? -2, id));
    if (at > 1) grams.push(pair(~(ids[at - 2] as number), id));
    const [start, end] = [starts[at] as number, ends[at] as number];
    const size = read.charCodeAt(start) >= FIRST_UNSPACED ? 1 : CHARACTER_GRAM;
    for (let from = start; from + size <= end; from++) {
      let hash = size;
      for (let place = from; place < from + size; place++) hash = pair(hash, read.charCodeAt(place));
      grams.push(hash);
    }
  }
  return grams.map((gram) => gram % GRAM_BUCKETS);
}
