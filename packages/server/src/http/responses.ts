// What the routes give. The compiler holds each handler to its schema, and a test holds the bytes to it.
import * as v from "valibot";
import { described, optional } from "../fields.ts";

const kind = v.picklist(["preference", "rule", "routine", "term"]);
const duplicate = described(v.boolean(), "The id was seen before, so nothing changed.");

const candidates = described(
  v.array(
    v.object({
      kind,
      code: optional(v.string(), "A preference's Profile Code."),
      quote: described(v.string(), "Redacted. Empty where it was rejected."),
      confidence: v.number(),
      outcome: v.picklist(["long_term", "session", "rejected"]),
      reason: v.string(),
    }),
  ),
  "What the text seemed to say, and whether each thing was kept.",
);

export const ingestedMessage = v.object({ duplicate, candidates });

const totals = { total_flagged: v.number(), total_exchanges: v.number() };
const ratios = { ratio: v.number(), session_score: v.number() };

export const ingestedSession = v.object({
  session_id: v.string(),
  outcome: v.picklist(["added", "updated", "unchanged"]),
  scores: described(v.record(v.string(), v.object({ ...totals, ...ratios })), "By dimension."),
});

const briefing = {
  briefing: described(v.string(), "For a system message. Empty where there is nothing to say."),
  tokens: described(v.number(), "The briefing's size, estimated."),
  task_type: v.string(),
  active_profile_codes: v.array(v.string()),
  lines: v.array(v.object({ id: v.string(), text: v.string(), taken: v.boolean(), why: v.string() })),
};

export const prompt = v.object({
  prompt: described(v.string(), "The briefing and the query as one text."),
  ...briefing,
});

export const packet = v.object({
  ...briefing,
  coordinates: v.array(
    v.object({
      axis: v.string(),
      family: v.string(),
      value: v.number(),
      level: v.picklist(["low", "medium", "high"]),
      code: v.optional(v.string()),
    }),
  ),
});

const ruleHead = {
  id: v.string(),
  kind,
  text: v.string(),
  code: v.optional(v.string()),
  project: optional(v.string(), "Absent where it holds in every project."),
  times: v.number(),
  sessions: v.number(),
};

export const rule = v.object({
  ...ruleHead,
  status: v.picklist(["proposed", "active", "rejected"]),
  strength: described(v.number(), "From 0 to 1. It grows with recurrence and fades with time."),
  active_since: v.optional(v.string()),
  evidence: v.array(
    v.object({
      quote: v.string(),
      session_id: v.string(),
      exchange_id: v.string(),
      at: v.optional(v.string()),
      message: optional(v.string(), "The message that the quote is from, where a model cited it."),
    }),
  ),
  drafted: optional(v.literal(true), "A model worded it."),
  permits_shipping: optional(v.literal(true), "It could be read as leave to commit, push or deploy."),
});

export const rules = v.array(rule);

export const reflectionPacket = v.object({
  version: v.number(),
  prompt: described(v.string(), "All that the model is to read."),
  schema: described(v.record(v.string(), v.unknown()), "The JSON Schema of the answer."),
  messages: v.array(
    v.object({ n: v.number(), session_id: v.string(), exchange_id: v.string(), text: v.string() }),
  ),
  tokens: optional(v.number(), "The prompt's size, estimated."),
  left_out: optional(v.object({ unread: v.number(), read: v.number() }), "Messages that did not fit."),
});

export const reflection = v.object({
  proposed: described(rules, "None has any effect until it is accepted."),
  known: described(rules, "The items that the answer named again."),
  dropped: v.array(v.object({ text: v.string(), reason: v.string() })),
  false_citations: v.object({ unknown_number: v.number(), other_words: v.number() }),
});

export const feedback = v.object({
  duplicate,
  rated: described(v.array(v.string()), "The ids of the items whose strength moved."),
  candidates,
});

export const state = v.object({
  format: v.literal("pcse-state"),
  version: v.number(),
  dimensions: v.record(
    v.string(),
    v.object({
      scorer: v.object({ name: v.string(), version: v.string() }),
      sessions: v.array(v.object({ session_id: v.optional(v.string()), ...ratios })),
      vector: v.array(v.number()),
      embedding: v.array(v.number()),
      hash: v.string(),
    }),
  ),
  rules: optional(v.array(v.object(ruleHead)), "The active ones."),
  digest: v.string(),
});

export const imported = v.object({
  sessions_added: v.number(),
  sessions_updated: v.number(),
  decisions_added: v.number(),
  activated: v.array(v.string()),
  proposed: v.array(v.string()),
  removed: v.array(v.string()),
});

export const erased = v.object({ erased: described(v.boolean(), "False if nothing was stored.") });
export const health = v.object({ status: v.literal("ok") });

export const error = v.object({
  error: v.object({
    code: described(v.string(), "For programs, such as `invalid_input`. Later releases may add codes."),
    message: described(v.string(), "For people."),
    field: optional(v.string(), "The key or parameter at fault."),
  }),
});
