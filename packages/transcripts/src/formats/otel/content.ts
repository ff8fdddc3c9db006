import { asList, asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import { isMessage } from "../api/messages.ts";
import type { Signal } from "./otlp.ts";

/** Messages in the shape of the APIs. Each output is an alternative answer. */
export interface Content {
  input: unknown[];
  output: unknown[];
}

const MESSAGE_EVENT = /^gen_ai\.(system|user|assistant|tool)\.message$/;
const INDEXED_FIELD = /^gen_ai\.(prompt|completion)\.(\d+)\.(role|content)$/;

/** Attributes cannot nest in every SDK, so structures often come as JSON text. */
export const structured = (value: unknown): unknown =>
  typeof value === "string" && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;

/** Unlike a list of content blocks, JSON that the person typed stays text. */
function blocksOrText(content: unknown): unknown {
  const parsed = structured(content);
  return typeof asObject(asList(parsed)[0]).type === "string" ? parsed : content;
}

function indexedMessages(attributes: JsonObject, side: "prompt" | "completion"): JsonObject[] {
  const messages = new Map<number, JsonObject>();
  for (const [key, value] of Object.entries(attributes)) {
    const [, keySide, index, field = ""] = INDEXED_FIELD.exec(key) ?? [];
    if (keySide !== side) continue;
    const message = messages.get(Number(index)) ?? { role: side === "prompt" ? "user" : "assistant" };
    messages.set(Number(index), { ...message, [field]: blocksOrText(value) });
  }
  return [...messages].sort(([a], [b]) => a - b).map(([, message]) => message);
}

/** Whichever of the conventions' three generations a signal follows. */
export function contentOf({ event, attributes, body }: Signal): Content {
  const fields = { ...attributes, ...asObject(structured(body ?? attributes["gen_ai.event.content"])) };
  const role = MESSAGE_EVENT.exec(event ?? "")?.[1];
  if (role) return { input: [{ role, content: blocksOrText(fields.content ?? asString(body)) }], output: [] };
  if (event === "gen_ai.choice") {
    const message = structured(fields.message);
    const content = blocksOrText(asObject(message).content ?? message ?? fields.content);
    return { input: [], output: [{ role: "assistant", content }] };
  }
  const listed = (key: string, side: "prompt" | "completion"): unknown[] => {
    const messages = asList(structured(fields[key] ?? fields[`gen_ai.${side}`])).filter(isMessage);
    return messages.length > 0 ? messages : indexedMessages(attributes, side);
  };
  return {
    input: listed("gen_ai.input.messages", "prompt"),
    output: listed("gen_ai.output.messages", "completion"),
  };
}
