import { isObject } from "@pcse/util";
import type { APIPromise, OpenAI } from "openai";
import type { Response as ModelResponse, ResponseStreamEvent } from "openai/resources/responses/responses";
import { errorIn, isJson, isPage, lacksRoute } from "./dialects.ts";
import { ModelError } from "./errors.ts";

export interface Message {
  role: "user" | "assistant";
  content: string;
}

interface Call {
  client: OpenAI;
  server: string;
  model: string;
  instructions: string | undefined;
  messages: readonly Message[];
  stream: boolean;
  signal: AbortSignal;
  /** Called at each sign of life from the server. */
  onActivity(): void;
}

/** Yields a reply's text in pieces, and throws unless the server said that the reply was complete. */
export type Api = (call: Call) => AsyncGenerator<string>;

export const responsesApi: Api = async function* (call) {
  const { client, model, instructions, messages, stream, signal } = call;
  const request = { model, instructions, input: [...messages], store: false, stream };
  const reply = await open<ModelResponse, ResponseStreamEvent>(
    call,
    client.responses.create(request, { signal }),
  );
  if ("whole" in reply) {
    expectComplete(reply.whole);
    yield textOf(reply.whole);
    return;
  }
  for await (const event of reply.events) {
    call.onActivity();
    switch (event.type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
        yield event.delta;
        break;
      case "response.completed":
        return;
      case "response.incomplete":
        throw cutShort(event.response.incomplete_details?.reason);
      case "response.failed":
        throw failed(event.response.error?.message);
      case "error":
        throw failed(event.message);
    }
  }
  throw cutShort();
};

export const chatCompletionsApi: Api = async function* (call) {
  const { client, model, instructions, stream, signal } = call;
  const system = instructions ? [{ role: "system" as const, content: instructions }] : [];
  const request = { model, messages: [...system, ...call.messages], stream };
  const reply = await open<OpenAI.ChatCompletion, OpenAI.ChatCompletionChunk>(
    call,
    client.chat.completions.create(request, { signal }),
  );
  if ("whole" in reply) {
    const choice = reply.whole?.choices?.[0];
    expectStopped(choice?.finish_reason ?? "stop");
    yield choice?.message?.content || choice?.message?.refusal || "";
    return;
  }
  let finishReason: string | undefined;
  for await (const chunk of reply.events) {
    call.onActivity();
    const choice = chunk.choices?.[0];
    finishReason = choice?.finish_reason ?? finishReason;
    yield choice?.delta?.content || choice?.delta?.refusal || "";
  }
  expectStopped(finishReason);
};

/** A reply as the server sent it: some send it whole though a stream was asked for, or send an error with 200. */
async function open<Whole, Event>(
  call: Call,
  pending: APIPromise<Whole | AsyncIterable<Event>>,
): Promise<{ whole: Whole | undefined } | { events: AsyncIterable<Event> }> {
  const response = await pending.asResponse();
  // The SDK's own time-out ends with the headers, so the caller's watch must begin there.
  call.onActivity();
  if (isPage(response)) throw noSuchApi(call.server, "it sent a web page");
  if (call.stream && !isJson(response)) return { events: (await pending) as AsyncIterable<Event> };
  const text = await response.text();
  // A server may also label a stream as JSON.
  if (call.stream && !text.trimStart().startsWith("{")) {
    const { Stream } = await import("openai/core/streaming");
    return { events: Stream.fromSSEResponse<Event>(new Response(text), new AbortController(), call.client) };
  }
  const whole: unknown = text === "" ? undefined : JSON.parse(text);
  const error = isObject(whole) && whole.error ? errorIn(whole) : undefined;
  if (!error) return { whole: whole as Whole | undefined };
  throw lacksRoute(error.message) ? noSuchApi(call.server, error.message) : failed(error.message);
}

function textOf(response: ModelResponse | undefined): string {
  return (response?.output ?? [])
    .flatMap((item) => (item.type === "message" ? item.content : []))
    .map((part) => (part.type === "refusal" ? part.refusal : part.text))
    .join("");
}

function expectComplete(response: ModelResponse | undefined): void {
  if (response?.status === "failed") throw failed(response.error?.message);
  if (response?.status === "incomplete") throw cutShort(response.incomplete_details?.reason);
}

function expectStopped(reason: string | undefined): void {
  if (reason === undefined || reason === "length" || reason === "content_filter") throw cutShort(reason);
}

export function cutShort(why = "the connection closed"): ModelError {
  return new ModelError("cut_short", `The reply was cut short (${why}). Try again.`);
}

export function noSuchApi(server: string, sign: string): ModelError {
  return new ModelError(
    "no_such_api",
    `${server} has no such API (${sign}). Check OPENAI_BASE_URL, which usually ends in /v1, and OPENAI_API_MODE.`,
  );
}

function failed(why = "it gave no reason"): ModelError {
  return new ModelError("server_error", `The server failed during the reply: ${why}`);
}
