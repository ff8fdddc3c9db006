export { buildState } from "./build.ts";
export type { State, StateSession } from "./schema.ts";
export { verifyState } from "./verify.ts";
