import { type Estimate, estimate, type Rate } from "./rate.ts";
import { isEnough, sessionsNeeded } from "./sample-size.ts";
import { checkTally, square, sumOf, type Tally, usable } from "./tally.ts";

export interface Comparison {
  /** How `b` compares with `a`. */
  verdict: "lower" | "higher" | "no clear difference" | "too little data";
  /** b − a, with its 95% interval in `low` and `high`. */
  difference: number;
  low: number;
  high: number;
  a: Rate;
  b: Rate;
  /**
   * Where the verdict is open: about how many more sessions would show a halving of the rate four times in five.
   * Absent once there are that many, when so large a difference is unlikely to be there.
   */
  sessions_needed?: number;
}

/** Compares two separate groups of sessions. */
export function compareRates(a: readonly Tally[], b: readonly Tally[]): Comparison {
  const first = estimate(usable(a, "a"));
  const second = estimate(usable(b, "b"));
  const [forFirst, forSecond] = sessionsNeeded(first, second);
  return conclude(first, second, 0, forFirst + forSecond);
}

/** Compares two parts of the same sessions. A session that lacks either part is left out. */
export function comparePaired(pairs: readonly (readonly [Tally, Tally])[]): Comparison {
  const complete = pairs.filter(({ 0: a, 1: b }, index) => {
    checkTally(a, () => `pairs[${index}][0]`);
    checkTally(b, () => `pairs[${index}][1]`);
    return a.total > 0 && b.total > 0;
  });
  const first = estimate(complete.map((pair) => pair[0]));
  const second = estimate(complete.map((pair) => pair[1]));

  const covariance = sumOf(
    complete,
    ({ 0: a, 1: b }) => influence(a, first.rate) * influence(b, second.rate),
  );
  const spread = standardError(first) * standardError(second);
  const correlation = spread > 0 ? Math.max(-1, Math.min(1, covariance / spread)) : 0;
  return conclude(first, second, correlation, Math.max(...sessionsNeeded(first, second)));
}

/** How far one session moves the pooled rate. */
const influence = (session: Tally, pooled: Rate): number =>
  (session.flagged - pooled.rate * session.total) / pooled.total;

const standardError = ({ rate: { rate }, effectiveSize }: Estimate): number =>
  Math.sqrt((rate * (1 - rate)) / effectiveSize);

/** Newcombe's interval for a difference (1998), which combines the two rates' own intervals. */
function conclude(first: Estimate, second: Estimate, correlation: number, needed: number): Comparison {
  const { rate: a } = first;
  const { rate: b } = second;
  const combine = (x: number, y: number): number =>
    Math.sqrt(Math.max(0, square(x) + square(y) - 2 * correlation * x * y));
  const difference = b.rate - a.rate;
  const low = Math.max(-1, difference - combine(b.rate - b.low, a.high - a.rate));
  const high = Math.min(1, difference + combine(b.high - b.rate, a.rate - a.low));
  const figures = { difference, low, high, a, b };

  if (!isEnough(first) || !isEnough(second)) {
    return { verdict: "too little data", ...figures, sessions_needed: needed };
  }
  if (high < 0) return { verdict: "lower", ...figures };
  if (low > 0) return { verdict: "higher", ...figures };
  return { verdict: "no clear difference", ...figures, ...(needed > 0 && { sessions_needed: needed }) };
}
