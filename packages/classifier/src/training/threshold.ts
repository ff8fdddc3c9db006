import { ONE } from "../model/weights.ts";
import { sigmoid } from "./regression.ts";

/** A probability of 0.38. F1 is at its best near half of itself, for a classifier that is well calibrated. */
const USUAL_THRESHOLD = -ONE / 2;
const FEWEST_POSITIVES = 20;
/** Below 1, since a false alarm costs a person more trust than a miss does. */
const COST_OF_A_MISS = 0.7;
/** Scores near the threshold count in part, so that no handful of them decides it. */
const SOFTNESS = ONE / 4;

/** The threshold that does best on scores from models that had not seen those exchanges. */
export function chooseThreshold(scored: readonly { score: number; flagged: boolean }[]): number {
  const positives = scored.filter(({ flagged }) => flagged).length;
  if (positives < FEWEST_POSITIVES) return USUAL_THRESHOLD;
  let best = { threshold: USUAL_THRESHOLD, quality: 0 };
  for (let threshold = -1.5 * ONE; threshold <= ONE; threshold += ONE / 16) {
    let raised = 0;
    let right = 0;
    for (const { score, flagged } of scored) {
      const part = sigmoid((score - threshold) / SOFTNESS);
      raised += part;
      if (flagged) right += part;
    }
    const quality = right / (raised + COST_OF_A_MISS * positives);
    if (quality > best.quality) best = { threshold, quality };
  }
  return best.threshold;
}
