import type { ExchangeEvent } from "@pcse/types";
import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { asAnyTime, textBlocks, textOf } from "../common/content.ts";
import { leadingTag, withoutElements, withoutSpans } from "../common/markup.ts";
import { roleOf, type Step } from "../common/steps.ts";

const CONTEXT_TAGS = ["session_context", "hook_context", "state_snapshot"];
const FILES_START = "--- Content from referenced files ---";
const FILES_END = "--- End of content ---";
const SHELL_NOTE = "I ran the following shell command:";
/** People may type this too, but far more often the client sends it. */
const AUTOMATIC_NUDGE = "Please continue.";
const CLIENT_REPLIES = new Set(["Got it. Thanks for the additional context!", "Binary content received."]);
/** A path, such as /srv/shop, is no command. */
const SLASH_COMMAND = /^\/[\w:.-]*(\s+|$)/;
const CANCELLED_REQUEST = "Request cancelled.";
const CANCELLED_CALL = "[Operation Cancelled]";
const REFUSED_CALL = /did not allow|denied/i;

function typedText(content: unknown): string {
  const text = withoutElements(textBlocks(content).join("\n"), CONTEXT_TAGS);
  // Some versions never close the files' contents.
  const [typed = ""] = withoutSpans(text, FILES_START, FILES_END).split(FILES_START, 1);
  const isMachine = CONTEXT_TAGS.includes(leadingTag(typed) ?? "") || typed.trim().startsWith(SHELL_NOTE);
  return isMachine ? "" : typed.trim();
}

function prompt(content: unknown, displayContent: unknown): Pick<Step, "text" | "via"> | undefined {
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
    const text = textBlocks(content).join("").trim();
    const events = asList(message.toolCalls).flatMap(callEvents);
    return { role, text: CLIENT_REPLIES.has(text) ? "" : text, events, model: asString(message.model) };
  }
  const isCancelled = message.type === "info" && textOf(content).trim() === CANCELLED_REQUEST;
  return isCancelled ? { role: "assistant", text: "", events: ["interrupted"] } : undefined;
}
