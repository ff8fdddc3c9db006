import type { Tally } from "../src/index.ts";

export type Random = () => number;

/** A 32-bit Weyl sequence through an integer mixer: the same numbers from the same seed, everywhere. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Pólya's urn, which gives a beta-binomial count. The parts all belong to one session, and so are correlated. */
export function drawParts(random: Random, sizes: number[], rate: number, correlation: number): Tally[] {
  let balls = correlation === 0 ? 1e12 : 1 / correlation - 1;
  let flaggedBalls = rate * balls;
  return sizes.map((total) => {
    let flagged = 0;
    for (let drawn = 0; drawn < total; drawn++) {
      if (random() * balls++ >= flaggedBalls) continue;
      flagged++;
      flaggedBalls++;
    }
    return { flagged, total };
  });
}

export interface History {
  sessions: number;
  size: (random: Random) => number;
  rate: number;
  correlation?: number;
}

export function drawHistory(random: Random, { sessions, size, rate, correlation = 0.1 }: History): Tally[] {
  return Array.from({ length: sessions }, () => drawParts(random, [size(random)], rate, correlation)).flat();
}

/** A Pareto tail: the median session has about five exchanges, and one in fifty has two hundred or more. */
export const uneven = (random: Random): number => Math.min(500, Math.floor(4 / (1 - random())) - 3);

/** The share of `runs` trials that come out true. */
export function share(runs: number, trial: () => boolean): number {
  return Array.from({ length: runs }, trial).filter(Boolean).length / runs;
}
