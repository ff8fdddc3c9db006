import * as v from "valibot";
import { count, sha256 } from "./scalars.ts";

const unit = v.picklist(["share", "words", "minutes", "messages"]);

const trait = v.union([
  v.object({
    value: v.number(),
    unit,
    low: v.number(),
    high: v.number(),
    count,
    percentile: v.number(),
    usual: v.number(),
    place: v.picklist(["low", "usual", "high"]),
  }),
  v.object({ value: v.null(), unit, place: v.literal("too little data") }),
]);

export const styleSchema = v.object({
  version: v.literal(1),
  baseline: v.string(),
  sessions: count,
  messages: count,
  traits: v.record(v.string(), trait),
  names: v.array(v.string()),
  vector: v.pipe(v.array(v.number()), v.description("A standardised value for each of the names.")),
  embedding: v.array(v.number()),
  hash: sha256,
});

export type StateStyle = v.InferOutput<typeof styleSchema>;
