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
  const [earlier, later] = [sessions.slice(0, middle), sessions.slice(middle)];
  const { verdict, a, b } = compareRates(earlier, later);
  // One bad session is an incident. No interval from a few sessions is wide enough to allow for it.
  const higher = verdict === "lower" ? earlier : verdict === "higher" ? later : undefined;
  const isOneIncident = higher !== undefined && higher.filter(({ flagged }) => flagged > 0).length < 2;
  return { verdict: isOneIncident ? "no clear change" : VERDICTS[verdict], earlier: a, later: b };
}
