import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { asAnyTime, textOf } from "../common/content.ts";
import { withoutElements } from "../common/markup.ts";
import { roleOf, type Step } from "../common/steps.ts";

const TOOL_ITEM = /^(reasoning|\w{1,30}_call(_output)?)$/;
const TOOL_RESULTS: unknown[] = ["tool_result", "tool_call_response"];

export const isMessage = (value: unknown): boolean => {
  const { role, content, parts, tool_calls, message } = asObject(value);
  return typeof role === "string" && (content ?? parts ?? tool_calls ?? asString(message)) !== undefined;
};

/** A message, or one of the Responses API's tool items, which have no role. */
export const isLooseItem = (record: JsonObject): boolean =>
  isMessage(record) || TOOL_ITEM.test(asString(record.type) ?? "");

function messageSteps(value: unknown): Step[] {
  const message = asObject(value);
  const role = roleOf(message.role);
  if (!role) return [];
  const content = message.content ?? message.parts ?? message.refusal ?? message.message;
  const text = textOf(content);
  if (role === "assistant") return [{ role, text, model: asString(message.model) }];

  // Tool results come in the user's role, alone or beside what the person typed.
  const typed = withoutElements(text, ["system-reminder"]).trim();
  const holdsResult = asList(content).some((block) => TOOL_RESULTS.includes(asObject(block).type));
  if (typed === "" && holdsResult) return [];
  return [
    { role, text: typed, id: asString(message.id), at: asAnyTime(message.timestamp ?? message.created_at) },
  ];
}

/** The speech in a list of OpenAI, Anthropic or OpenTelemetry messages. */
export const stepsOf = (messages: readonly unknown[]): Step[] => messages.flatMap(messageSteps);
