// Training, for PCSE's own packages. Not public: it may change in any release.
export { withoutAnswers } from "./training/labels.ts";
