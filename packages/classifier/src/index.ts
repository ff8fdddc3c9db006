export { explores } from "./heads/turn.ts";
export { statesWayOfWorking } from "./heads/way-of-working.ts";
export { expectModelFile, type ModelDimension, type ModelFile } from "./model/model.ts";
export { createModelScorer, type ModelScorer } from "./scoring/scorer.ts";
export { labelOf } from "./training/labels.ts";
export { trainModel } from "./training/train.ts";
