// Most rules show only by recurring, so the gate keeps a passage on little more than a suspicion.

/** The least probability of being a way of working that passes the gate's default threshold. */
const LEAST_KEPT = 0.2;
const DEFAULT_THRESHOLD = 0.7;
const SUREST = 0.95;
const SLOPE = (SUREST - DEFAULT_THRESHOLD) / (1 - LEAST_KEPT);

/** A probability, on the scale of the gate's thresholds. */
export function confidenceOf(probability: number): number {
  const confidence =
    probability < LEAST_KEPT
      ? (DEFAULT_THRESHOLD * probability) / LEAST_KEPT
      : DEFAULT_THRESHOLD + (probability - LEAST_KEPT) * SLOPE;
  return Math.floor(confidence * 100) / 100;
}

/** The probability that a stored confidence stands for. */
export const probabilityOf = (confidence: number): number =>
  Math.min(1, LEAST_KEPT + Math.max(0, confidence - DEFAULT_THRESHOLD) / SLOPE);
