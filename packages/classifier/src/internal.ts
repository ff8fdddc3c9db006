// For PCSE's own packages. Not public: it may change in any release.
export { judgeSentence, type SentenceJudgement } from "./heads/way-of-working.ts";
export { withoutAnswers } from "./training/labels.ts";
