export { expectModelFile, type ModelDimension, type ModelFile } from "./model/model.ts";
export { createModelScorer, type ModelScorer } from "./model/scorer.ts";
