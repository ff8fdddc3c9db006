export { generateFastTextData } from "./data.ts";
export {
  evaluateFastText,
  type FastTextEvaluation,
  type TrainedFastText,
  trainFastText,
} from "./training.ts";
