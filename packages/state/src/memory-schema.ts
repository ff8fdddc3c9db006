import * as v from "valibot";
import { count, ratio, verdict } from "./scalars.ts";

const text = v.optional(v.string());
const hashes = v.array(v.string());
const kind = v.picklist(["preference", "rule", "routine", "term"]);
const itemId = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,64}$/, "Expected lower-case letters and digits"));
const instant = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$/, "Expected a time in UTC"),
);

const rule = v.object({
  id: itemId,
  kind,
  text: v.string(),
  code: text,
  project: text,
  times: count,
  sessions: count,
});

const citation = v.object({
  session_id: v.string(),
  exchange_id: v.string(),
  at: text,
  project: text,
  quote: v.string(),
  message: text,
  lasting: v.optional(v.literal(true)),
});

const decision = v.object({
  action: v.picklist([
    "accept",
    "reject",
    "forget",
    "add",
    "edit",
    "propose",
    "helpful",
    "unhelpful",
    "merge",
  ]),
  at: instant,
  item_id: itemId,
  kind,
  wordings: hashes,
  exchanges: hashes,
  topics: v.optional(hashes),
  except: v.optional(hashes),
  code: text,
  text,
  project: text,
  erases: v.optional(hashes),
  made_at: v.optional(instant),
  pinned: v.optional(v.literal(true)),
  cites: v.optional(v.array(citation)),
  rank: v.optional(count),
  merged: v.optional(v.array(v.string())),
});

const evidence = v.object({
  kind,
  exchange: count,
  span: v.optional(v.strictTuple([count, count])),
  quote: v.string(),
  wording: itemId,
  topics: v.optional(hashes),
  passages: v.optional(hashes),
  confidence: ratio,
  standing: v.optional(v.literal(true)),
  code: text,
});

const exchange = v.object({
  id: text,
  key: text,
  at: text,
  via: v.optional(v.picklist(["prompt", "command", "rejection", "queue", "machine"])),
  quote: text,
});

// It has no `cwd`, so a local path can neither leave a machine nor be planted on one.
const record = v.object({
  key: v.string(),
  session_id: v.string(),
  source: text,
  model: text,
  project: text,
  started_at: text,
  seen_at: v.optional(instant),
  maybe_headless: v.optional(v.boolean()),
  reader: v.optional(count),
  size: count,
  exchanges: v.array(exchange),
  observations: v.record(v.string(), v.object({ version: v.string(), verdicts: v.array(verdict) })),
  evidence: v.array(evidence),
  style: v.optional(v.object({ version: v.string(), words: v.array(count), marks: v.array(count) })),
  terms: v.optional(
    v.array(v.object({ text: v.pipe(v.string(), v.maxLength(64)), exchanges: v.array(count) })),
  ),
});

const described = <Item extends v.GenericSchema>(item: Item, description: string) =>
  v.optional(v.pipe(v.array(item), v.description(description)));

/** What an export holds beside the dimensions. */
export const memorySchema = v.object({
  rules: described(rule, "The active items, for reading. An import works them out again."),
  decisions: described(decision, "The person's say on each item, oldest first."),
  records: described(record, "What each session showed. Its quotes are empty unless they were asked for."),
});

export type StateRule = v.InferOutput<typeof rule>;
