import * as v from "valibot";

export const ratio = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const sha256 = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, "Expected 64 hex digits"));

export const verdict = v.object({
  score: v.picklist([0, 1]),
  reason: v.string(),
  kind: v.optional(v.string()),
  counts: v.optional(v.record(v.string(), v.number())),
});
