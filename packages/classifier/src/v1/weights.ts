// Prediction, in integers. A score is in log-odds, times 256.
import { either } from "../network/odds.ts";
import { type Features, keyOf } from "./features/features.ts";
import { KeyTable } from "./reading/key-table.ts";

const BIAS = keyOf("bias");

/** One linear classifier: a weight for each feature key. */
export type Weights = KeyTable;

/** A bag's sum is divided by about the root of its size, in sixteenths. IEEE 754 makes `sqrt` exact everywhere. */
const bagDivisor = (size: number): number => Math.floor(Math.sqrt(256 * (size + 4)));

export function logOdds(weights: Weights, { signals, bags }: Features): number {
  let total = weights.get(BIAS);
  for (const key of signals) total += weights.get(key);
  for (const bag of bags) {
    let sum = 0;
    for (const key of bag) sum += weights.get(key);
    total += Math.trunc((16 * sum) / bagDivisor(bag.length));
  }
  return total;
}

/** The log-odds that both hold, where the second is conditional on the first. */
export const both = (a: number, b: number): number => a + b - either(0, either(a, b));

const ENTRY_BYTES = 6;

/** From base64 of (32-bit key, 16-bit weight) entries, big-endian. */
export function decodeWeights(encoded: string): Weights {
  const bytes = atob(encoded);
  const short = (at: number): number => (bytes.charCodeAt(at) << 8) | bytes.charCodeAt(at + 1);
  const weights = new KeyTable(Math.ceil(bytes.length / ENTRY_BYTES));
  for (let at = 0; at < bytes.length; at += ENTRY_BYTES) {
    weights.set((short(at) << 16) | short(at + 2), (short(at + 4) << 16) >> 16);
  }
  return weights;
}
