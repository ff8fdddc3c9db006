import { isObject } from "@pcse/util";
import { asList, asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import type { Call } from "../common/call-log.ts";
import { asAnyTime } from "../common/content.ts";
import { mainModel, type Step } from "../common/steps.ts";
import { isLooseItem, isMessage, stepsOf } from "./messages.ts";

/** Logs and batch files put a request or a response under `body`, sometimes as JSON text. */
function bodyOf(value: unknown): JsonObject {
  const parsed = (field: unknown): unknown => (typeof field === "string" ? parseJson(field) : field);
  const outer = asObject(parsed(value));
  const body = parsed(outer.body ?? outer.params);
  return isObject(body) ? body : outer;
}

function inputOf(request: JsonObject): unknown[] | undefined {
  const { messages, input, conversation, conversations } = request;
  if (typeof input === "string" && ("model" in request || "previous_response_id" in request)) {
    return [{ role: "user", content: input }];
  }
  return [messages, input, conversation, conversations]
    .map(asList)
    .find((list) => list.some((item) => isLooseItem(asObject(item))));
}

/** The other choices are alternatives to the first, not later turns. */
function outputOf(response: JsonObject): Step[] {
  if (Array.isArray(response.choices)) return stepsOf([asObject(response.choices[0]).message]);
  if (Array.isArray(response.output)) return stepsOf(response.output);
  if (isMessage(response)) return stepsOf([response]);
  return stepsOf([{ role: "assistant", content: response.output_text }]).filter(({ text }) => text !== "");
}

export const isResponse = (record: JsonObject): boolean =>
  isMessage(asObject(asList(record.choices)[0]).message) ||
  (record.object === "response" && Array.isArray(record.output));

/** A request that ends with the assistant's words has the model carry on from them. */
export function withResponse(call: Call, response: JsonObject): Call {
  const [first, ...rest] = outputOf(response);
  const answered = {
    ...call,
    at: call.at ?? asAnyTime(response.created ?? response.created_at),
    model: asString(response.model) ?? call.model,
    responseId: asString(response.id),
  };
  if (!first) return answered;
  return { ...answered, output: [{ ...first, text: (call.output[0]?.text ?? "") + first.text }, ...rest] };
}

/** The call in a list of messages, a request, or a log's entry. Undefined for anything else. */
export function toCall(value: unknown): Call | undefined {
  const entry = Array.isArray(value) ? { messages: value } : asObject(value);
  const request = bodyOf(entry.request ?? entry);
  const messages = inputOf(request);
  if (!messages) return undefined;

  const input = stepsOf(messages);
  // A prefill comes back in the next request as part of a longer reply, so it is no part of the history.
  const isRequest = "max_tokens" in request || "response" in entry;
  const prefill = isRequest && asObject(messages.at(-1)).role === "assistant" ? input.splice(-1) : [];
  const heldByServer = asString(request.conversation) ?? asString(asObject(request.conversation).id);
  const previous = asString(request.previous_response_id);
  const call: Call = {
    input,
    output: prefill,
    at: asAnyTime(entry.timestamp ?? entry.created_at ?? entry.created),
    model: asString(request.model) ?? mainModel(input),
    conversation: asString(entry.session_id ?? entry.conversation_id) ?? heldByServer,
    continues: previous || heldByServer ? { responseId: previous } : undefined,
  };
  return withResponse(call, bodyOf(entry.response ?? entry));
}
