export type { Config } from "./config/config.ts";
export { defaultConfig } from "./config/defaults.ts";
export { loadConfig } from "./config/load.ts";
export { type Coordinate, coordinates } from "./coordinates.ts";
export { type Examined, examineMessage, extractEvidence } from "./extract/evidence.ts";
export { extractPreferences } from "./extract/preferences.ts";
export { buildProfile, type Profile } from "./fold/build-profile.ts";
export { type DecisionRequest, decide } from "./fold/decide.ts";
export type { Candidate } from "./preferences/candidate.ts";
