import { type Comparison, compareRates } from "./compare.ts";
import type { Rate } from "./rate.ts";
import { type Tally, usable } from "./tally.ts";

export interface Trend {
  /** A falling rate is `improving`, since what is counted is overhead. */
  verdict: "improving" | "worsening" | "no clear change" | "too little data";
  earlier: Rate;
  later: Rate;
}

const VERDICTS: Record<Comparison["verdict"], Trend["verdict"]> = {
  lower: "improving",
  higher: "worsening",
  "no clear difference": "no clear change",
  "too little data": "too little data",
};

/**
 * Compares the later half of the sessions, given oldest first, with the earlier half. The split is fixed, because
 * a search for the best one finds trends in noise.
 */
export function trend(tallies: readonly Tally[]): Trend {
  const sessions = usable(tallies, "tallies");
  const middle = Math.floor(sessions.length / 2);
  const { verdict, a, b } = compareRates(sessions.slice(0, middle), sessions.slice(middle));
  return { verdict: VERDICTS[verdict], earlier: a, later: b };
}
