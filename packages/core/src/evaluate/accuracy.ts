/** One session's verdicts against its labels. */
export interface Confusion {
  exchanges: number;
  true_positives: number;
  false_positives: number;
  false_negatives: number;
}

/** A figure with its 95% interval. All are null where it is undefined, as precision is when nothing was flagged. */
export interface Estimate {
  value: number | null;
  low: number | null;
  high: number | null;
}

export interface Accuracy extends Confusion {
  precision: Estimate;
  recall: Estimate;
  f1: Estimate;
}

const RESAMPLES = 1000;
const Z = 1.96;

/** A measure's successes and trials. */
type Measure = (confusion: Confusion) => [number, number];

const precision: Measure = (c) => [c.true_positives, c.true_positives + c.false_positives];
const recall: Measure = (c) => [c.true_positives, c.true_positives + c.false_negatives];
/** F1 is 2J / (1 + J) of this proportion, J. */
const overlap: Measure = (c) => [c.true_positives, c.true_positives + c.false_positives + c.false_negatives];

function total(sessions: readonly Confusion[]): Confusion {
  const sum = { exchanges: 0, true_positives: 0, false_positives: 0, false_negatives: 0 };
  for (const session of sessions) {
    sum.exchanges += session.exchanges;
    sum.true_positives += session.true_positives;
    sum.false_positives += session.false_positives;
    sum.false_negatives += session.false_negatives;
  }
  return sum;
}

/** Whole sessions are drawn, since errors within one go together. The seed is fixed. */
function resample(sessions: readonly Confusion[]): Confusion[] {
  let seed = 20260301;
  const draw = (): Confusion => {
    seed = (seed * 48271) % 0x7fffffff;
    return sessions[seed % sessions.length] as Confusion;
  };
  return Array.from({ length: RESAMPLES }, () => total(sessions.map(draw)));
}

/** The bootstrap's interval, widened to Wilson's, without which a few sessions would seem certain. */
function estimate(
  measure: Measure,
  whole: Confusion,
  draws: Confusion[],
  scale = (share: number): number => share,
): Estimate {
  const [hits, trials] = measure(whole);
  if (trials === 0) return { value: null, low: null, high: null };
  const centre = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const reach = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  const shares = draws
    .map(measure)
    .flatMap(([some, all]) => (all > 0 ? [some / all] : []))
    .sort((a, b) => a - b);
  const quantile = (share: number): number => shares[Math.floor(share * shares.length)] ?? centre;
  const shown = (share: number): number => Math.round(1e4 * scale(Math.min(1, Math.max(0, share)))) / 1e4;
  return {
    value: shown(hits / trials),
    low: shown(Math.min(centre - reach, quantile(0.025))),
    high: shown(Math.max(centre + reach, quantile(0.975))),
  };
}

export function accuracyOf(sessions: readonly Confusion[]): Accuracy {
  const whole = total(sessions);
  const draws = resample(sessions);
  return {
    ...whole,
    precision: estimate(precision, whole, draws),
    recall: estimate(recall, whole, draws),
    f1: estimate(overlap, whole, draws, (share) => (2 * share) / (1 + share)),
  };
}
