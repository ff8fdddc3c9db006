// Shared by PCSE's own packages. Not public: it may change in any release.
export { familyOf } from "./catalogue/codes.ts";
export { axisOf } from "./catalogue/coordinates.ts";
export { readTextFile } from "./config/text-file.ts";
export { asProposal } from "./decisions/decide.ts";
export { eraseForgotten, eraseForgottenText, withoutQuotes } from "./decisions/erase.ts";
export { EXTRACTOR_VERSION } from "./evidence.ts";
export { refusalOf } from "./gate/gate.ts";
export { statedCodes } from "./preferences/extract.ts";
