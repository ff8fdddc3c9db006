// The original PCSE's layer 2. The order of every operation is part of the hash: do not simplify the algebra.
import { type CalibrationVector, DIMENSION_NAMES, type DimensionName, type SessionScore } from "@pcse/types";
import { expectList, expectObject, expectRatio, sum } from "@pcse/types/internal";

type Score = Pick<SessionScore, "ratio" | "session_score">;

const FLAT_SLOPE = 0.001;
const RECENCY_DECAY = 0.7;

/** The eight-dimension vector of a series of session scores, oldest first. No sessions give eight zeros. */
export function buildVector(sessions: readonly Score[]): CalibrationVector {
  const checked = expectList(sessions, "sessions", expectScore);
  const ratios = checked.map(({ ratio }) => ratio);
  const scores = checked.map(({ session_score }) => session_score);
  const trend = slope(ratios);

  const labels: Record<DimensionName, number> = {
    trend_slope: trend,
    trend_direction: Math.abs(trend) < FLAT_SLOPE ? 0 : -Math.sign(trend),
    volatility_std: standardDeviation(ratios),
    volatility_range: range(ratios),
    weighted_recent: recentMean(scores),
    mean_score: mean(scores),
    latest_score: scores.at(-1) ?? 0,
    session_count_log: Math.log(1 + checked.length),
  };
  return { vector: DIMENSION_NAMES.map((name) => labels[name]), labels, dim: DIMENSION_NAMES.length };
}

function expectScore(value: unknown, field: string): Score {
  const { ratio, session_score } = expectObject(value, field);
  return {
    ratio: expectRatio(ratio, `${field}.ratio`),
    session_score: expectRatio(session_score, `${field}.session_score`),
  };
}

function mean(values: number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

function slope(values: number[]): number {
  const n = values.length;
  if (n < 2) return 0;
  const sumI = sum(values.map((_, i) => i));
  const sumII = sum(values.map((_, i) => i * i));
  const sumIR = sum(values.map((value, i) => i * value));
  return (n * sumIR - sumI * sum(values)) / (n * sumII - sumI * sumI);
}

function standardDeviation(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) * (value - centre))));
}

function range(values: number[]): number {
  if (values.length === 0) return 0;
  // Spreading a long history into Math.max would overflow the stack.
  return values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
}

function recentMean(values: number[]): number {
  if (values.length === 0) return 0;
  // Repeated multiplication, since Math.pow differs by engine.
  const weights: number[] = [];
  for (let weight = 1; weights.length < values.length; weight *= RECENCY_DECAY) weights.push(weight);
  weights.reverse();
  return sum(values.map((value, i) => value * (weights[i] ?? 0))) / sum(weights);
}
