import { sigmoid } from "@pcse/util";
import { ONE } from "../reading/input.ts";

/** A probability of a third. A calibrated classifier has its best F1 at half of that F1. */
const USUAL_THRESHOLD = -176;
/** The usual threshold counts for as much as this many flagged exchanges. */
const USUAL_EVIDENCE = 200;
const FEWEST_POSITIVES = 20;
/** Scores near the threshold count in part, so that no handful of them decides it. */
const SOFTNESS = ONE / 4;

/** The threshold for the best F1 on scores from models that had not seen those exchanges. */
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
    const quality = (2 * right) / (raised + positives);
    if (quality > best.quality) best = { threshold, quality };
  }
  // The best of a few projects is a noisy guide to the next one.
  const trust = Math.max(0.5, positives / (positives + USUAL_EVIDENCE));
  return Math.round(trust * best.threshold + (1 - trust) * USUAL_THRESHOLD);
}
