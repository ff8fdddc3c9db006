import type { Finding } from "@pcse/compiler";
import { comparePaired, pooledRate, type Tally } from "@pcse/stats";
import type { SessionRecord, Verdict } from "@pcse/types";
import { EARLY_EXCHANGES, frictionKind } from "./findings.ts";

const tally = (verdicts: Verdict[], counts = (verdict: Verdict): boolean => verdict.score === 1): Tally => ({
  flagged: verdicts.filter(counts).length,
  total: verdicts.length,
});

/** The measured rates that a model could act on. The compiler judges whether each is supported well enough. */
export function measuredRates(history: readonly SessionRecord[]): Finding[] {
  const verdictsOf = (scorer: string): Verdict[][] =>
    history.flatMap(({ observations, exchanges }) => {
      const seen = observations[scorer];
      return seen && "verdicts" in seen
        ? [seen.verdicts.filter((_, index) => exchanges[index]?.via !== "machine")]
        : [];
    });
  const friction = (kind: string): Tally[] =>
    verdictsOf("friction").map((verdicts) =>
      tally(verdicts, (each) => each.score === 1 && frictionKind(each) === kind),
    );
  const episodes = verdictsOf("recovery").map((verdicts) =>
    tally(
      verdicts.filter(({ counts }) => counts?.episodes),
      ({ counts }) => (counts?.episode_corrections ?? 0) > 1,
    ),
  );
  const laterAndFirst = verdictsOf("clarification")
    .filter((verdicts) => verdicts.length > EARLY_EXCHANGES)
    .map((verdicts): [Tally, Tally] => [
      tally(verdicts.slice(EARLY_EXCHANGES)),
      tally(verdicts.slice(0, EARLY_EXCHANGES)),
    ]);
  const hasColdStartTax = comparePaired(laterAndFirst).verdict === "higher";

  return [
    ...finding("cold_start", hasColdStartTax ? laterAndFirst.map(([, first]) => first) : []),
    ...finding("friction_failure", friction("failure")),
    ...finding("friction_misread", friction("misread")),
    ...finding("long_episodes", episodes),
  ];
}

function finding(kind: Finding["kind"], tallies: Tally[]): Finding[] {
  if (!tallies.some(({ flagged }) => flagged > 0)) return [];
  const counted = tallies.filter(({ total }) => total > 0);
  const { rate, low, high } = pooledRate(counted);
  return [{ kind, rate, low, high, sessions: counted.length }];
}
