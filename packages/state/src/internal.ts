// Shared by PCSE's own packages. Not public: it may change in any release.
export { recordsOf } from "./records.ts";
