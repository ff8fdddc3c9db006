import type { Finding } from "@pcse/compiler";
import { comparePaired, pooledRate, type Tally } from "@pcse/stats";
import type { SessionRecord, Verdict } from "@pcse/types";
import { EARLY_EXCHANGES, frictionKind } from "./findings.ts";

const tally = (verdicts: Verdict[], kind?: string): Tally => ({
  flagged: verdicts.filter((verdict) => verdict.score === 1 && (!kind || frictionKind(verdict) === kind))
    .length,
  total: verdicts.length,
});

/** Each session's verdicts on what the person typed. */
function verdictsOf(history: readonly SessionRecord[], scorer: string): Verdict[][] {
  return history.flatMap(({ observations, exchanges }) => {
    const seen = observations[scorer];
    return seen && "verdicts" in seen
      ? [seen.verdicts.filter((_, index) => exchanges[index]?.via !== "machine")]
      : [];
  });
}

/** The measured rates that a model could act on. The compiler judges whether each is supported well enough. */
export function measuredRates(history: readonly SessionRecord[]): Finding[] {
  const friction = verdictsOf(history, "friction");
  const openings = verdictsOf(history, "clarification").map((verdicts) => verdicts.slice(0, EARLY_EXCHANGES));
  return [
    ...finding(
      "friction_failure",
      friction.map((verdicts) => tally(verdicts, "failure")),
    ),
    ...finding(
      "friction_misread",
      friction.map((verdicts) => tally(verdicts, "misread")),
    ),
    ...finding(
      "cold_start",
      openings.map((verdicts) => tally(verdicts)),
    ),
  ];
}

/** Whether there are more questions at the start of a session than later on. */
export function hasColdStart(history: readonly SessionRecord[]): boolean {
  const laterAndFirst = verdictsOf(history, "clarification").map((verdicts): [Tally, Tally] => [
    tally(verdicts.slice(EARLY_EXCHANGES)),
    tally(verdicts.slice(0, EARLY_EXCHANGES)),
  ]);
  return comparePaired(laterAndFirst).verdict === "higher";
}

function finding(kind: Finding["kind"], tallies: Tally[]): Finding[] {
  const counted = tallies.filter(({ total }) => total > 0);
  if (counted.length === 0) return [];
  const { rate, low, high } = pooledRate(counted);
  return [{ kind, rate, low, high, sessions: counted.length }];
}
