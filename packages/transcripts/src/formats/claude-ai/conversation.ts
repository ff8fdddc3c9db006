import type { Session } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { asList, asObject, asString, asTime, type JsonObject } from "../../json.ts";
import { visibleBranch } from "../common/branch.ts";
import { textOf } from "../common/content.ts";
import { withoutElements, withoutSpans } from "../common/markup.ts";
import { roleOf, type Step, toExchanges } from "../common/steps.ts";

const TOOL_PLACEHOLDER = /(```\n)?This block is not supported on your current device yet\.(\n```)?/g;

function messageStep(message: JsonObject): Step | undefined {
  const role = roleOf(message.sender);
  if (role === "user") {
    const text = textOf(message.content) || textOf(message.text);
    return { role, text, id: asString(message.uuid), at: asTime(message.created_at) };
  }
  // Beside blocks, `text` repeats them with the thinking mixed in.
  const whole = textOf(asList(message.content).length > 0 ? message.content : message.text);
  const prose = withoutSpans(withoutElements(whole, ["antThinking"]), "<antArtifact", "</antArtifact>");
  return role && { role, text: prose.replace(TOOL_PLACEHOLDER, "") };
}

/** By time. A prompt and its reply often share one, and then the person goes first. */
function inOrder(messages: JsonObject[]): JsonObject[] {
  const counts = new Map<string, number>();
  const placed = messages.map((message) => {
    const at = asTime(message.created_at) ?? "";
    const side = roleOf(message.sender) === "user" ? 0 : 1;
    const round = counts.get(at + side) ?? 0;
    counts.set(at + side, round + 1);
    return { message, at, round, side };
  });
  if (placed.some(({ at }) => at === "")) return messages;
  placed.sort((a, b) => byCodePoint(a.at, b.at) || a.round - b.round || a.side - b.side);
  return placed.map(({ message }) => message);
}

/** Newer exports list every branch. A message with no link follows the one before it. */
function visibleMessages(messages: JsonObject[], leafId: string | undefined): JsonObject[] {
  const ids = messages.map(({ uuid }, index) => asString(uuid) ?? `#${index}`);
  const known = new Set<unknown>(ids);
  if (!messages.some((message) => known.has(message.parent_message_uuid))) return messages;
  const nodes = messages.map((message, index) => ({
    id: ids[index] ?? "",
    parent: "parent_message_uuid" in message ? asString(message.parent_message_uuid) : ids[index - 1],
    at: asTime(message.created_at),
    message,
  }));
  return visibleBranch(nodes, leafId).map(({ message }) => message);
}

export function toSession(conversation: JsonObject): Session {
  const all = inOrder(asList(conversation.chat_messages).map(asObject));
  const messages = visibleMessages(all, asString(conversation.current_leaf_message_uuid));
  return {
    session_id: asString(conversation.uuid),
    model: asString(conversation.model),
    started_at: asTime(conversation.created_at),
    exchanges: toExchanges(messages.flatMap((message) => messageStep(message) ?? [])),
  };
}
