import type { Verdict } from "@pcse/types";

/** Gives one object for all equal verdicts. A history stays in memory to the end, and most of its verdicts are one of a few. */
export function verdictSharer(): (verdict: Verdict) => Verdict {
  const known = new Map<string, Verdict>();
  return (verdict) => {
    if (verdict.score === 1) return verdict;
    const key = `${verdict.counts ? JSON.stringify(verdict.counts) : ""} ${verdict.reason}`;
    if (!known.has(key)) known.set(key, verdict);
    return known.get(key) as Verdict;
  };
}
