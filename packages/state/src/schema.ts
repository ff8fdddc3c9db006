import * as v from "valibot";
import { memorySchema } from "./memory-schema.ts";
import { count, ratio, sha256, verdict } from "./scalars.ts";
import { styleSchema } from "./style-schema.ts";

export const FORMAT = "pcse-state";
export const VERSION = 1;

// Only `ratio` and `session_score` are required, since the original's ready scores may have no more.
const session = v.object({
  session_id: v.optional(v.string()),
  source: v.optional(v.string()),
  project: v.optional(v.string()),
  model: v.optional(v.string()),
  started_at: v.optional(v.string()),
  scorer_version: v.optional(v.pipe(v.string(), v.description("Given where it is not the dimension's."))),
  per_exchange: v.optional(v.array(v.object({ id: v.string(), ...verdict.entries }))),
  total_flagged: v.optional(count),
  total_clarifications: v.optional(count),
  total_exchanges: v.optional(count),
  ratio,
  per_n_rate: v.optional(v.number()),
  n: v.optional(count),
  session_score: ratio,
});

const dimension = v.object({
  scorer: v.object({ name: v.string(), version: v.string() }),
  sessions: v.pipe(v.array(session), v.description("Session scores, oldest first.")),
  vector: v.pipe(v.array(v.number()), v.length(8)),
  embedding: v.pipe(v.array(v.number()), v.length(7)),
  hash: sha256,
});

export const stateSchema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  dimensions: v.pipe(v.record(v.string(), dimension), v.description("By scorer name.")),
  style: v.optional(v.pipe(styleSchema, v.description("How the person works. It can identify them."))),
  ...memorySchema.entries,
  digest: v.pipe(
    sha256,
    v.description("SHA-256 of the rest of the file in the JSON Canonicalization Scheme (RFC 8785)."),
  ),
});

export type State = v.InferOutput<typeof stateSchema>;
export type StateDimension = v.InferOutput<typeof dimension>;
export type StateSession = v.InferOutput<typeof session>;
