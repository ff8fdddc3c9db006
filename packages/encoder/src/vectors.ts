import { addDirection } from "./kernel/arithmetic.ts";
import { vector } from "./kernel/memory.ts";
import { DIMENSIONS, weightOf } from "./table.ts";
import { tokenize } from "./tokens.ts";

/** A text's meaning: `DIMENSIONS` integers of length about 4,096, or all 0 for a text without words. */
export type SentenceVector = Int16Array;

const LENGTH = 4096;
/** More would overflow the sum, and a mean of so many words says little. */
const MOST_CHARACTERS = 100_000;

/** IEEE 754 fixes the result of each of these operations, so every machine gets the same integers. */
function toLength(sum: Int32Array): SentenceVector {
  let squares = 0;
  for (let at = 0; at < DIMENSIONS; at++) squares += (sum[at] as number) * (sum[at] as number);
  const scaled = new Int16Array(DIMENSIONS);
  const scale = squares === 0 ? 0 : LENGTH / Math.sqrt(squares);
  for (let at = 0; at < DIMENSIONS; at++) scaled[at] = Math.round((sum[at] as number) * scale);
  return scaled;
}

let workspace: Int32Array | undefined;

/** The vector of a sentence or a phrase. The first call loads the weights. */
export function encode(text: string): SentenceVector {
  workspace ??= vector(DIMENSIONS);
  const sum = workspace.fill(0);
  for (const token of tokenize(text, 0, MOST_CHARACTERS).ids) addDirection(sum, token, weightOf(token));
  return toLength(sum);
}

/** The cosine of two vectors, from -1 to 1 in steps of 0.001. It is 0 if either text has no words. */
export function similarity(a: SentenceVector, b: SentenceVector): number {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum = (sum + Math.imul(a[at] as number, b[at] as number)) | 0;
  return Math.max(-1000, Math.min(1000, Math.round((1000 * sum) / (LENGTH * LENGTH)))) / 1000;
}

/** The vector in the middle of several. */
export function centroid(vectors: Iterable<SentenceVector>): SentenceVector {
  const sum = new Int32Array(DIMENSIONS);
  for (const each of vectors) {
    for (let at = 0; at < DIMENSIONS; at++) sum[at] = (sum[at] as number) + (each[at] as number);
  }
  return toLength(sum);
}
