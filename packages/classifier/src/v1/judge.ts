import type { Judge, ModelDimension, ModelFile } from "../model/model.ts";
import { judgeClarification } from "./clarification.ts";
import { judgeFriction } from "./friction.ts";
import { decodeModel } from "./model.ts";

const JUDGES = { friction: judgeFriction, clarification: judgeClarification };

export function createJudge(dimension: ModelDimension, file: ModelFile): Judge {
  const model = decodeModel(file);
  return (exchanges, index) => JUDGES[dimension](model, exchanges, index);
}
