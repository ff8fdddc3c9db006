// A linear model that costs two look-ups a word, and spares the network most sentences.
import { addToken, DIMENSIONS } from "@pcse/encoder";
import { screenBucket } from "./features.ts";
import { type Matrix, unpack } from "./matrix.ts";
import { WEIGHTS } from "./weights.generated.ts";

let screen: { buckets: Matrix; meaning: Matrix } | undefined;
/** It holds one number for a token at most, so the encoder's vocabulary bounds it. */
const worths = new Map<number, number>();
const direction = new Int32Array(DIMENSIONS);

function worthOf(token: number, buckets: Matrix, meaning: Matrix): number {
  addToken(direction.fill(0), token, 1);
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += (direction[at] as number) * (meaning.values[at] as number);
  const worth = sum * meaning.scale + (buckets.values[screenBucket(token)] as number) * buckets.scale;
  worths.set(token, worth);
  return worth;
}

/** How far a text with these tokens is above the line that one real sentence in ten passes. */
export function screenMargin(tokens: readonly number[]): number {
  screen ??= { buckets: unpack(WEIGHTS.screen.buckets), meaning: unpack(WEIGHTS.screen.meaning) };
  const { buckets, meaning } = screen;
  let sum = 0;
  let previous = -2;
  for (const token of tokens) {
    sum += worths.get(token) ?? worthOf(token, buckets, meaning);
    sum += (buckets.values[screenBucket(token, previous)] as number) * buckets.scale;
    previous = token;
  }
  return tokens.length === 0 ? -1 : sum / Math.sqrt(tokens.length) - WEIGHTS.screen.threshold;
}
