import type { ExchangeEvent } from "@pcse/types";
import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { asAnyTime, joinBlocks } from "../common/content.ts";
import { nameOf } from "../common/folders.ts";
import type { Step } from "../common/steps.ts";

const CANCELLED_STATE = 2;
/** A tool call was denied, or skipped. */
const REFUSALS: unknown[] = [0, 5];
const QUESTION_TOOL = /ask_?questions?$/i;
/** These sit inside a paragraph or a fence, and do not end it. */
const INLINE_KINDS: unknown[] = ["codeblockUri", "undoStop", "textEditGroup"];
/** An edit is shown inside a fence, which is empty without it. */
const EMPTY_FENCE = /^(`{3,})[\w-]*\n+\1$/gm;

/** A button, or the editor, sent it. */
export const isInjected = ({ confirmation, isSystemInitiated }: JsonObject): boolean =>
  typeof confirmation === "string" || isSystemInitiated === true;

/** The name of a file or a symbol, which belongs in the sentence. */
function referenceName(item: JsonObject): string {
  const target = asObject(item.inlineReference);
  const path = asString(target.path ?? asObject(target.uri).path) ?? "";
  return asString(item.name) ?? asString(target.name) ?? nameOf(path);
}

function itemText(item: JsonObject): string | undefined {
  const { kind, value, content } = item;
  if (kind === undefined) return asString(value) ?? "";
  if (kind === "markdownContent" || kind === "markdownVuln") return asString(asObject(content).value) ?? "";
  if (kind === "inlineReference") return `\`${referenceName(item)}\``;
  return INLINE_KINDS.includes(kind) ? "" : undefined;
}

function replyOf(items: readonly JsonObject[]): string {
  const paragraphs = [""];
  for (const text of items.map(itemText)) paragraphs.push(text === undefined ? "" : paragraphs.pop() + text);
  return joinBlocks(paragraphs.map((text) => text.replace(EMPTY_FENCE, "").trim()));
}

function eventsOf(request: JsonObject, items: readonly JsonObject[]): ExchangeEvent[] {
  const events: ExchangeEvent[] = [];
  for (const { kind, toolId, isConfirmed } of items) {
    if (kind === "questionCarousel" || QUESTION_TOOL.test(asString(toolId) ?? "")) events.push("asked");
    else if (isConfirmed === false || REFUSALS.includes(asObject(isConfirmed).type)) events.push("rejected");
  }
  const isStopped = request.isCanceled === true || asObject(request.modelState).value === CANCELLED_STATE;
  return isStopped ? [...events, "interrupted"] : events;
}

function promptOf(message: unknown): string {
  const { text, parts } = asObject(message);
  const pieces = asList(parts).map((part) => asString(asObject(part).text) ?? "");
  return asString(message) ?? asString(text) ?? pieces.join("");
}

export function requestSteps(request: JsonObject): Step[] {
  const items = asList(request.response).map(asObject);
  return [
    {
      role: "user",
      text: isInjected(request) ? "" : promptOf(request.message),
      id: asString(request.requestId),
      at: asAnyTime(request.timestamp),
    },
    {
      role: "assistant",
      text: replyOf(items),
      events: eventsOf(request, items),
      model: asString(request.modelId)?.replace(/^copilot\//, ""),
    },
  ];
}
