import { counted, percent } from "@pcse/util";
import { EARLY_EXCHANGES } from "../measure/findings.ts";
import type { BriefingComparison, EarlyOverhead } from "./early-overhead.ts";

const points = (rate: number): string => `${Math.round(rate * 100) > 0 ? "+" : ""}${Math.round(rate * 100)}`;
const sessionsOf = (count: number, kind: string): string => counted(count, `${kind} session`);

const OBSERVED = {
  lower: "Overhead was lower in briefed sessions.",
  higher: "Overhead was higher in briefed sessions.",
};
const RANDOMIZED = {
  lower: "The briefing lowered the overhead.",
  higher: "The briefing raised the overhead.",
};

/** The comparisons in words. Only the randomized one speaks of cause and effect. */
export function describeImpact({ observed, randomized }: EarlyOverhead): {
  observed: string;
  randomized?: string;
} {
  if (observed.sessions.b === 0 && !randomized)
    return { observed: "No briefed session has been scored yet." };
  const caveat = "This shows no cause: the tasks, the model and your habits may have changed too.";
  return {
    observed: [describe(observed, "other", OBSERVED), ...(observed.verdict in OBSERVED ? [caveat] : [])].join(
      " ",
    ),
    ...(randomized && { randomized: describe(randomized, "withheld", RANDOMIZED) }),
  };
}

function describe(comparison: BriefingComparison, others: string, findings: typeof OBSERVED): string {
  const { verdict, a, b, difference, low, high, sessions, sessions_needed } = comparison;
  const [briefed, rest] = [sessionsOf(sessions.b, "briefed"), sessionsOf(sessions.a, others)];
  const outlook = sessions_needed
    ? `About ${sessionsOf(roughly(sessions_needed), "more")}, spread over both sides, would show a halving.`
    : "There are enough sessions to have shown a halving.";
  if (verdict === "too little data") return `Too little data: ${briefed} and ${rest}. ${outlook}`;

  const figures =
    `In the first ${EARLY_EXCHANGES} exchanges it was ${percent(b.rate)} in ${briefed}, and ${percent(a.rate)} in ${rest}: ` +
    `${points(difference)} points (95% interval ${points(low)} to ${points(high)}).`;
  if (verdict === "no clear difference") return `No clear difference in overhead. ${figures} ${outlook}`;
  return `${findings[verdict]} ${figures}`;
}

const roughly = (count: number): number => Number(count.toPrecision(2));
