// Training, for PCSE's own packages. Not public: it may change in any release.
export { labelOf, withoutAnswers } from "./training/labels.ts";
export { trainModel } from "./training/train.ts";
