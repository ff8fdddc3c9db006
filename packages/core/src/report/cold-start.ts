import { pooledRate, type Rate } from "@pcse/stats";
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
  // Most sessions end before the later ranges, and add nothing to them.
  return STARTS.map((start, index) => {
    const end = STARTS[index + 1];
    const reaching = sessions.filter(({ verdicts }) => verdicts.length > start);
    return {
      from: start + 1,
      to: end,
      rate: pooledRate(reaching.map((session) => tallyBetween(session, start, end))),
    };
  }).filter(({ from, rate }) => from > firstPossible(scorer.name) && rate.total >= FEWEST_EXCHANGES);
}
