import * as v from "valibot";

export const ratio = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const verdict = v.object({
  score: v.picklist([0, 1]),
  reason: v.string(),
  kind: v.optional(v.string()),
  counts: v.optional(v.record(v.string(), v.number())),
});
