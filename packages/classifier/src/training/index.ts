export { labelOf, withoutAnswers } from "./labels.ts";
export { trainModel } from "./train.ts";
