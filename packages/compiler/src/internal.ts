// Shared by PCSE's own packages. Not public: it may change in any release.
export { lineOfFinding } from "./findings.ts";
export { cuesOf } from "./reminders/cues.ts";
