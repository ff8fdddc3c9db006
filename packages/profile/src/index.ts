export { type Coordinate, coordinates } from "./catalogue/coordinates.ts";
export type { Config } from "./config/config.ts";
export { defaultConfig } from "./config/defaults.ts";
export { loadConfig } from "./config/load.ts";
export { type DecisionRequest, decide } from "./decisions/decide.ts";
export { type Examined, examineMessage, extractEvidence } from "./evidence.ts";
export { buildProfile, type Profile } from "./fold/build-profile.ts";
export type { Candidate } from "./preferences/candidate.ts";
export { extractPreferences } from "./preferences/extract.ts";
