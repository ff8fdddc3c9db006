// Shared by PCSE's own packages. Not public: it may change in any release.
export { familyOf } from "./catalogue/codes.ts";
export { axisOf } from "./coordinates.ts";
export { mapCitations, placeOfExchange, withoutWords } from "./decisions/citations.ts";
export {
  eraseForgottenText,
  isForgottenExchange,
  isForgottenMessage,
  isForgottenSession,
  withoutQuotes,
} from "./decisions/erase.ts";
export { erasing } from "./decisions/erase-marked.ts";
export { isLongEnough, normalised } from "./decisions/marks.ts";
export { rewordDecision, rewordRecord, wordsIn } from "./decisions/stored-words.ts";
export { statedCodes } from "./extract/preferences.ts";
export { asksToShip } from "./extract/shipping.ts";
export { asProposal, lastVerdictOn } from "./fold/decide.ts";
export { type Drafting, draftRules } from "./fold/draft.ts";
export { type FoldMemo, withMemo } from "./fold/memo.ts";
export { placeKey } from "./fold/places.ts";
export { type AlreadySays, readInstructionFile } from "./instruction-file.ts";
export { searchTerms } from "./similarity/vocabulary.ts";
export { isAhead } from "./time.ts";
