// What `pcse train` learns: a weight for each slot of wording, which is added to the shipped network's score.

import { embeddedBytes } from "@pcse/util/embedded";
import { bagDivisor, SLOTS } from "../reading/input.ts";

export type Adjustment = Int16Array;

export function adjust(score: number, bags: readonly number[][], adjustment: Adjustment | undefined): number {
  if (!adjustment) return score;
  let total = score;
  for (const bag of bags) {
    let sum = 0;
    for (const slot of bag) sum += adjustment[slot] as number;
    total += Math.trunc((16 * sum) / bagDivisor(bag));
  }
  return total;
}

/** Base64 of a 16-bit slot and a 16-bit weight, big-endian, for each weight that is not 0. */
export function encodeAdjustment(adjustment: Adjustment): string {
  let bytes = "";
  for (const [slot, weight] of adjustment.entries()) {
    if (weight !== 0) bytes += String.fromCharCode(slot >> 8, slot & 255, (weight >> 8) & 255, weight & 255);
  }
  return btoa(bytes);
}

export function decodeAdjustment(encoded: string): Adjustment {
  const view = new DataView(embeddedBytes(encoded).buffer);
  const adjustment = new Int16Array(SLOTS);
  for (let at = 0; at + 4 <= view.byteLength; at += 4) adjustment[view.getUint16(at)] = view.getInt16(at + 2);
  return adjustment;
}

/** How a scorer departs from the shipped model, if it does. */
export interface Tuning {
  threshold?: number;
  adjustment?: Adjustment;
}
