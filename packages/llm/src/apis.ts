import type { APIPromise, OpenAI } from "openai";
import type { Response as ModelResponse } from "openai/resources/responses/responses";
import { ModelError } from "./errors.ts";

export interface Message {
  role: "user" | "assistant";
  content: string;
}

interface Call {
  client: OpenAI;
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
  const { client, model, instructions, messages, signal } = call;
  const request = { model, instructions, input: [...messages], store: false };
  if (!call.stream) {
    const response = await bodyOf(call, client.responses.create(request, { signal }));
    expectComplete(response);
    yield textOf(response);
    return;
  }
  for await (const event of await bodyOf(
    call,
    client.responses.create({ ...request, stream: true }, { signal }),
  )) {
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
  const { client, model, instructions, signal } = call;
  const system = instructions ? [{ role: "system" as const, content: instructions }] : [];
  const request = { model, messages: [...system, ...call.messages] };
  if (!call.stream) {
    const choice = (await bodyOf(call, client.chat.completions.create(request, { signal })))?.choices?.[0];
    expectStopped(choice?.finish_reason ?? "stop");
    yield choice?.message?.content || choice?.message?.refusal || "";
    return;
  }
  let finishReason: string | undefined;
  const chunks = await bodyOf(call, client.chat.completions.create({ ...request, stream: true }, { signal }));
  for await (const chunk of chunks) {
    call.onActivity();
    const choice = chunk.choices?.[0];
    finishReason = choice?.finish_reason ?? finishReason;
    yield choice?.delta?.content || choice?.delta?.refusal || "";
  }
  expectStopped(finishReason);
};

/** The SDK's own time-out ends with the headers, so the caller's watch must begin there. */
async function bodyOf<Body>(call: Call, pending: APIPromise<Body>): Promise<Body> {
  await pending.asResponse();
  call.onActivity();
  return pending;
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

function failed(why = "it gave no reason"): ModelError {
  return new ModelError("server_error", `The server failed during the reply: ${why}`);
}
