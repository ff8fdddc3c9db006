import type { Judge, ModelDimension, ModelFile } from "../model/model.ts";
import { decodeAdjustment, type Tuning } from "./adjustment.ts";
import { judgeClarification } from "./clarification.ts";
import { judgeFriction } from "./friction.ts";

const JUDGES = { friction: judgeFriction, clarification: judgeClarification };

/** The shipped model's judge, as `file` adjusts it. */
export function createJudge(dimension: ModelDimension, file?: ModelFile): Judge {
  const tuning: Tuning = file
    ? { threshold: file.threshold, adjustment: decodeAdjustment(file.weights.adjustment ?? "") }
    : {};
  return (exchanges, index) => JUDGES[dimension](tuning, exchanges, index);
}
