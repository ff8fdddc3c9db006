import { pooledRate, type Rate, type Tally } from "@pcse/stats";
import type { Dimension } from "../measure/dimension.ts";
import { firstPossible, tallyBetween } from "../measure/findings.ts";

/** The rate at some places in a session, counted from 1. The last range has no `to`. */
export interface PlaceRate {
  from: number;
  to?: number;
  rate: Rate;
}

/** Where each range of exchanges starts. Later ranges are wider, since few sessions last that long. */
const STARTS = [0, 1, 2, 3, 6, 12];

/** A point with fewer exchanges is left out, since its interval would dwarf the whole curve. */
const FEWEST_EXCHANGES = 8;

export function coldStartCurve({ scorer, sessions }: Dimension): PlaceRate[] {
  // Session by session, so that each is fetched from memory once. Most end before the later ranges.
  const tallies = STARTS.map((): Tally[] => []);
  for (const session of sessions) {
    STARTS.forEach((start, index) => {
      if (start < session.verdicts.length)
        tallies[index]?.push(tallyBetween(session, start, STARTS[index + 1]));
    });
  }
  return STARTS.map((start, index) => ({
    from: start + 1,
    to: STARTS[index + 1],
    rate: pooledRate(tallies[index] ?? []),
  })).filter(({ from, rate }) => from > firstPossible(scorer.name) && rate.total >= FEWEST_EXCHANGES);
}
