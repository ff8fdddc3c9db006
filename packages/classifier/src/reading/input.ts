import { pair } from "../hash.ts";
import type { Passage } from "./passage.ts";

/** Scores are log-odds, and scalars are amounts near 1, both times this. */
export const ONE = 256;
export const SLOTS = 0x10000;

/** What a network reads. */
export interface Input {
  passages: Passage[];
  scalars: number[];
  /** Words and word pairs, each hashed to one of SLOTS. A bag counts as one, however many it holds. */
  bags: number[][];
}

export const flag = (holds: boolean | undefined): number => (holds ? ONE : 0);

/** A count on a logarithmic scale, on which `usual` is 1. */
export const amount = (count: number, usual: number): number =>
  Math.floor((ONE * (32 - Math.clz32(count))) / (32 - Math.clz32(usual)));

/** Where in its bag a slot was last put, by its low bits. It finds repeats at a fraction of a Set's cost. */
const places = new Uint16Array(4096);

function addOnce(bag: number[], key: number): void {
  const slot = key & (SLOTS - 1);
  const place = places[slot % places.length] as number;
  if (place < bag.length && bag[place] === slot) return;
  places[slot % places.length] = bag.length;
  bag.push(slot);
}

/** The words and word pairs among the first `limit` of `ids`. Bags of different `role` share no feature. */
export function wording(role: number, ids: readonly number[], limit: number): number[] {
  const bag: number[] = [];
  let previous = -1;
  for (let at = 0; at < ids.length && at < limit; at++) {
    const key = pair(role, ids[at] as number);
    addOnce(bag, key);
    addOnce(bag, pair(key, previous));
    previous = ids[at] as number;
  }
  return bag;
}

export function singleWords(role: number, ids: readonly number[]): number[] {
  const bag: number[] = [];
  for (const id of ids) addOnce(bag, pair(role, id));
  return bag;
}

/** A bag's sum is divided by about the root of its size, in sixteenths. IEEE 754 makes `sqrt` exact everywhere. */
export const bagDivisor = (bag: readonly number[]): number => Math.floor(Math.sqrt(256 * (bag.length + 4)));
