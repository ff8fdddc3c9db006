import { type Candidate, isSeen } from "./candidates.ts";
import { signsOf, worthOf } from "./worth.ts";

/** Each further message from one session counts for this much less, since a rule needs several sessions. */
const CROWDING = 0.02;

/** What a candidate adds to the prompt, in tokens. */
export interface Costs {
  ofLine(candidate: Candidate): number;
  ofHeading(candidate: Candidate): number;
}

/** The most telling candidates that fit in `budget`, in their order. Those that no model has read go first. */
export function select(candidates: readonly Candidate[], costs: Costs, budget: number): Candidate[] {
  const signs = signsOf(candidates);
  const ranked = candidates
    .map((candidate, index) => {
      const cost = costs.ofLine(candidate);
      const worth = worthOf(signs[index] as (typeof signs)[number]) * candidate.numbered.length;
      const tier = candidate.numbered[0].lasting ? 0 : isSeen(candidate) ? 2 : 1;
      return { candidate, cost, tier, value: worth / Math.sqrt(cost) };
    })
    .sort((a, b) => a.tier - b.tier || b.value - a.value);

  const taken = new Map<string, number>();
  for (const entry of ranked) {
    const { session_id } = entry.candidate.numbered[0];
    const before = taken.get(session_id) ?? 0;
    taken.set(session_id, before + 1);
    entry.value /= 1 + CROWDING * before;
  }
  ranked.sort((a, b) => a.tier - b.tier || b.value - a.value);

  const chosen = new Set<Candidate>();
  const headed = new Set<string>();
  let left = budget;
  for (const { candidate, cost } of ranked) {
    const { session_id } = candidate.numbered[0];
    const whole = cost + (headed.has(session_id) ? 0 : costs.ofHeading(candidate));
    if (whole > left) continue;
    left -= whole;
    chosen.add(candidate);
    headed.add(session_id);
  }
  return candidates.filter((candidate) => chosen.has(candidate));
}
