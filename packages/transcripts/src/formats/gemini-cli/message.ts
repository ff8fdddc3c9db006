import type { ExchangeEvent } from "@pcse/types";
import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { asAnyTime, joinBlocks, textBlocks, textOf } from "../common/content.ts";
import { insideElement, leadingTag, withoutElements, withoutSpans } from "../common/markup.ts";
import { roleOf, type Step } from "../common/steps.ts";

const CONTEXT_TAGS = ["session_context", "hook_context", "state_snapshot"];
export const FILES_START = "--- Content from referenced files ---";
const FILES_END = "--- End of content ---";
const STEERING = /^User (?:steering update|hints):\s*<user_input>/;
/** People may type this too, but far more often the client sends it. */
const AUTOMATIC_NUDGE = "Please continue.";
const CLIENT_REPLY =
  /^(?:Got it\. Thanks for the additional context!|Binary content received\.(?: Proceeding with analysis\.)?|\[(?:Tool execution completed|The previous response was interrupted[^\]]*)\.\])$/;
/** A path, such as /srv/shop, is no command. */
const SLASH_COMMAND = /^\/[\w:.-]*(\s+|$)/;
const CANCELLED_REQUEST = "Request cancelled.";
const CANCELLED_CALL = "[Operation Cancelled]";
const REFUSED_CALL = /did not allow|denied/i;

function typedText(content: unknown): string {
  const text = withoutElements(textBlocks(content).join("\n"), CONTEXT_TAGS);
  // Some versions never close the files' contents.
  const [typed = ""] = withoutSpans(text, FILES_START, FILES_END).split(FILES_START, 1);
  return CONTEXT_TAGS.includes(leadingTag(typed) ?? "") ? "" : typed.trim();
}

/** A hint typed while the model works travels with the next tool result. */
const hintsIn = (content: unknown): string =>
  joinBlocks(
    textBlocks(content).flatMap(
      (block) => (STEERING.test(block) && insideElement(block, "user_input")?.trim()) || [],
    ),
  );

/** A message's text as it went to the model or came from it. */
export function sentText(message: JsonObject): string {
  const content = message.content ?? message.parts;
  const isPrompt = roleOf(message.type ?? message.role) === "user";
  return isPrompt ? hintsIn(content) || typedText(content) : textBlocks(content).join("").trim();
}

function prompt(content: unknown, displayContent: unknown): Pick<Step, "text" | "via"> | undefined {
  const hints = hintsIn(content);
  if (hints !== "") return { text: hints, via: "queue" };
  const shown = typedText(displayContent);
  const parts = [content].flat().map(asObject);
  if (shown === "" && parts.some((part) => "functionResponse" in part)) return undefined;
  const text = shown || typedText(content);
  if (text === AUTOMATIC_NUDGE && shown === "") return undefined;
  if (text === "") return parts.some((part) => "inlineData" in part) ? { text } : undefined;
  if (text.startsWith("?")) return { text: "" };
  return SLASH_COMMAND.test(text) ? { text: text.replace(SLASH_COMMAND, ""), via: "command" } : { text };
}

function callEvents(value: unknown): ExchangeEvent[] {
  const { name, status, result } = asObject(value);
  const response = asObject(asObject(asObject([result].flat()[0]).functionResponse).response);
  const error = asString(response.error) ?? "";
  const events: ExchangeEvent[] = name === "ask_user" ? ["asked"] : [];
  if (status !== "cancelled" && !error.startsWith(CANCELLED_CALL)) return events;
  return [...events, REFUSED_CALL.test(error) ? "rejected" : "interrupted"];
}

/** Undefined for a message that neither the person nor the model said. */
export function messageStep(message: JsonObject): Step | undefined {
  const role = roleOf(message.type ?? message.role);
  const content = message.content ?? message.parts;
  if (role === "user") {
    const typed = prompt(content, message.displayContent);
    return (
      typed && { role, ...typed, id: asString(message.id), at: asAnyTime(message.timestamp ?? message.ts) }
    );
  }
  if (role === "assistant") {
    // The parts of a reply are pieces of one stream.
    const text = sentText(message);
    const events = asList(message.toolCalls).flatMap(callEvents);
    return { role, text: CLIENT_REPLY.test(text) ? "" : text, events, model: asString(message.model) };
  }
  const isCancelled = message.type === "info" && textOf(content).trim() === CANCELLED_REQUEST;
  return isCancelled ? { role: "assistant", text: "", events: ["interrupted"] } : undefined;
}
