// What callers send. These schemas validate each request, and the OpenAPI document is made from them.
import * as v from "valibot";
import { described, optional } from "../fields.ts";

const LONGEST_ID = 256;

const id = v.pipe(
  v.string(),
  v.nonEmpty("Expected at least one character"),
  v.maxLength(LONGEST_ID, `Expected at most ${LONGEST_ID} characters`),
);
const time = described(v.string(), "ISO 8601, such as 2026-03-01T09:00:00Z.");
const project = optional(id, "A name of your choice. It is never taken as a folder.");
const flag = v.picklist(["true", "false"]);

export const PATH_PARAMETERS = {
  user_id: v.pipe(
    id,
    // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it refuses
    v.regex(/^[^\u0000-\u001f\u007f-\u009f]*$/, "Expected no control character"),
    v.notValues([".", ".."], "Expected more than dots, which clients drop from a path"),
    v.description("Your own id for the user, percent-encoded. It needs no registering. `local` is reserved."),
    v.examples(["ada"]),
  ),
  rule_id: v.pipe(
    id,
    v.description("A rule's id, or a preference's Profile Code."),
    v.examples(["STYLE.CONCISE.HIGH"]),
  ),
};

export const message = v.strictObject({
  message_id: described(id, "Unique among this user's messages. Sending it again changes nothing."),
  content: described(v.string(), "What the user typed. Never send the model's replies here."),
  created_at: optional(time, "ISO 8601; now by default. Messages count in this order."),
  session_id: optional(id, "Messages that share one are one session. Without it, each is its own."),
  project,
});

const exchange = v.object({
  id: optional(id, "The `message_id`, if the message was also sent alone, so that it counts once."),
  at: v.optional(time),
  via: v.optional(v.picklist(["prompt", "command", "rejection", "queue", "machine"])),
  user: v.string(),
  assistant: v.string(),
  events: v.optional(v.array(v.picklist(["asked", "rejected", "interrupted"]))),
  clarification: optional(v.nullable(v.union([v.boolean(), v.picklist([0, 1])])), "Overrides that scorer."),
  friction: optional(v.boolean(), "Overrides that scorer."),
});

// Other keys are dropped. Above all `cwd`, for which a reader would look at this machine's folders.
export const session = v.object({
  session_id: optional(id, "A longer copy with the same id replaces a shorter one."),
  source: optional(id, "Your application's name."),
  model: v.optional(id),
  project,
  started_at: v.optional(time),
  exchanges: optional(v.array(exchange), "Each thing that the user typed, with the reply."),
  messages: optional(
    v.array(v.object({ id: v.optional(id), role: v.string(), content: v.optional(v.unknown()) })),
    "In place of `exchanges`: messages as the OpenAI or Anthropic API takes them.",
  ),
});

export const compilation = v.strictObject({
  query: described(v.string(), "What the user asks now. It outranks the profile, and is not learned from."),
  project,
  budget: optional(v.pipe(v.number(), v.integer(), v.minValue(0)), "In tokens; 300 by default."),
});

export const ruleFilter = v.strictObject({
  project: optional(id, "Only what holds in this project."),
  status: v.optional(v.picklist(["proposed", "active", "rejected"])),
});

export const newRule = v.strictObject({ text: v.string(), project });
export const ruleEdit = v.strictObject({ text: v.string() });

export const feedback = v.strictObject({
  rating: optional(v.picklist(["helpful", "unhelpful"]), "Moves the strength of the items in `ids`."),
  ids: optional(v.array(id), "The ids of a briefing's lines, or Profile Codes."),
  comment: optional(v.string(), "The user's own words. It is learned from, like a message."),
  feedback_id: optional(id, "Sending it again changes nothing."),
});

export const packetOptions = v.strictObject({
  sessions: optional(
    v.array(v.object({ ...session.entries, exchanges: v.array(exchange) })),
    "The user's conversations. Without them, the packet holds only the quotes that the store has kept.",
  ),
  project: optional(id, "Only this project's sessions."),
  budget: optional(v.pipe(v.number(), v.integer()), "In tokens; 30,000 by default."),
});

export const packetAnswer = v.strictObject({
  packet: described(v.looseObject({ version: v.number() }), "As the packet route gave it."),
  answer: described(v.union([v.string(), v.looseObject({})]), "The model's reply, as text or parsed."),
});

export const exportOptions = v.strictObject({
  quotes: optional(flag, "Also include the user's quoted words, and the proposals."),
});
export const importOptions = v.strictObject({
  trust: optional(flag, "Keep the file's rules active. Otherwise free-text rules arrive as proposals."),
});

export const stateFile = described(
  v.looseObject({ format: v.literal("pcse-state") }),
  "A state file, as the export route or `pcse export` gives it.",
);
