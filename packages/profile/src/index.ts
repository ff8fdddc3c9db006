export { familyOf } from "./catalogue/codes.ts";
export { axisOf, type Coordinate, coordinates } from "./catalogue/coordinates.ts";
export type { Config } from "./config/config.ts";
export { defaultConfig } from "./config/defaults.ts";
export { loadConfig } from "./config/load.ts";
export type { Candidate } from "./preferences/candidate.ts";
export { extractPreferences, statedCodes } from "./preferences/extract.ts";
