export { compute, type HashRecord, verify } from "./compute.ts";
export { diff, type HashDiff } from "./diff.ts";
