export { buildState } from "./build.ts";
export type { StateRule } from "./memory-schema.ts";
export { recordsOf } from "./records.ts";
export type { State, StateSession } from "./schema.ts";
export { verifyState } from "./verify.ts";
