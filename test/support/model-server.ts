// biome-ignore-all lint/suspicious/noExplicitAny: tests look into request bodies freely
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const API_KEY = "sk-test-0123456789abcdefghij";
const MODEL = "test-model";

type Api = "responses" | "chat_completions";

/** What the server does with one request: answer with a text or a raw body, fail, or stop part of the way through. */
export type Step =
  | string
  | { status: number; message?: string; code?: string; headers?: Record<string, string> }
  | { text: string; end: "close" | "reset" | "stall" | "limit" | "error" }
  | { raw: string; status?: number; type?: string }
  | { silent: true };

export interface SeenRequest {
  api: Api | undefined;
  at: number;
  body: Record<string, any>;
  /** Settles when the connection has closed. */
  closed: Promise<unknown>;
}

const ROUTES: Record<string, Api> = {
  "/v1/responses": "responses",
  "/v1/chat/completions": "chat_completions",
};

/**
 * An OpenAI-compatible server on loopback, for the length of one test. It takes `steps` in turn and then answers
 * with `reply`. Give `env` to the CLI, or `settings` to `createModel`.
 */
export async function startModelServer({
  apis = ["responses", "chat_completions"] as Api[],
  steps = [] as Step[],
  reply = (_body: SeenRequest["body"]): Step => "Hello there, 世界.",
} = {}) {
  const requests: SeenRequest[] = [];
  const server = createServer(async (request, response) => {
    const api = ROUTES[request.url ?? ""];
    const body = (await json(request)) as SeenRequest["body"];
    requests.push({ api, body, at: Date.now(), closed: once(response, "close") });

    const key = request.headers.authorization?.replace("Bearer ", "");
    if (!api || !apis.includes(api)) return void response.writeHead(404).end("404 page not found");
    if (key !== API_KEY)
      return fail(response, { status: 401, code: "invalid_api_key", message: `Bad key: ${key}` });
    if (body.model !== MODEL) return fail(response, { status: 404, code: "model_not_found" });

    const step = steps.shift() ?? reply(body);
    if (typeof step === "string") answer(response, api, body.stream, step, "complete");
    else if ("raw" in step)
      response
        .writeHead(step.status ?? 200, { "content-type": step.type ?? "application/json" })
        .end(step.raw);
    else if ("status" in step) fail(response, step);
    else if ("text" in step) answer(response, api, body.stream, step.text, step.end);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);

  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    requests,
    steps,
    close,
    settings: { baseUrl, apiKey: API_KEY, model: MODEL },
    env: { OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: API_KEY, OPENAI_MODEL: MODEL },
  };
}

function fail(
  response: ServerResponse,
  { status, message = "It went wrong.", code, headers }: Extract<Step, { status: number }>,
) {
  // The SDK obeys retry-after-ms, which spares the tests its default wait.
  response.writeHead(status, {
    "content-type": "application/json",
    ...(headers ?? { "retry-after-ms": "1" }),
  });
  response.end(JSON.stringify({ error: { message, type: "error", param: null, code: code ?? null } }));
}

function answer(response: ServerResponse, api: Api, stream: boolean, text: string, end: string) {
  const shapes = api === "responses" ? responseShapes(text, end) : chatShapes(text, end);
  const isDropped = ["close", "reset", "stall"].includes(end);
  const whole = JSON.stringify(shapes.whole);
  const events = [...shapes.opening, ...(isDropped ? [] : shapes.closing)].map(serverSentEvent).join("");
  response.writeHead(200, { "content-type": stream ? "text/event-stream" : "application/json" });
  response.write(stream ? events : isDropped ? whole.slice(0, 40) : whole, () => {
    if (end === "reset") setTimeout(() => response.destroy(), 20);
    else if (end !== "stall") response.end();
  });
}

function serverSentEvent(data: any) {
  if (typeof data === "string") return `data: ${data}\n\n`;
  return `${data.type ? `event: ${data.type}\n` : ""}data: ${JSON.stringify(data)}\n\n`;
}

const piecesOf = (text: string) => text.match(/\s*\S+/g) ?? [];

function responseShapes(text: string, end: string) {
  const status = { limit: "incomplete", error: "failed" }[end] ?? "completed";
  const part = { type: "output_text", text, annotations: [] };
  const item = { id: "msg_1", type: "message", role: "assistant", status: "completed", content: [part] };
  const whole = {
    id: "resp_1",
    object: "response",
    created_at: 1,
    model: MODEL,
    status,
    error: end === "error" ? { code: "server_error", message: "It went wrong." } : null,
    incomplete_details: end === "limit" ? { reason: "max_output_tokens" } : null,
    output: [{ id: "rs_1", type: "reasoning", summary: [] }, item],
  };
  const place = { item_id: item.id, output_index: 1, content_index: 0 };
  const opening = [
    { type: "response.created", response: { ...whole, status: "in_progress", error: null, output: [] } },
    {
      type: "response.output_item.added",
      output_index: 1,
      item: { ...item, status: "in_progress", content: [] },
    },
    { type: "response.content_part.added", ...place, part: { ...part, text: "" } },
    ...piecesOf(text).map((delta) => ({ type: "response.output_text.delta", ...place, delta })),
  ];
  const closing = [
    { type: "response.output_text.done", ...place, text },
    { type: "response.output_item.done", output_index: 1, item },
    { type: `response.${status}`, response: whole },
  ];
  return { whole, opening, closing };
}

function chatShapes(text: string, end: string) {
  const finish_reason = end === "limit" ? "length" : "stop";
  const head = { id: "chatcmpl-1", created: 1, model: MODEL };
  const chunk = (delta: object, reason: string | null = null) => ({
    ...head,
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason: reason }],
  });
  const message = { role: "assistant", content: text, refusal: null };
  const usage = { ...chunk({}), choices: [], usage: { total_tokens: 1 } };
  return {
    whole: { ...head, object: "chat.completion", choices: [{ index: 0, message, finish_reason }] },
    opening: [
      chunk({ role: "assistant", content: "" }),
      ...piecesOf(text).map((content) => chunk({ content })),
    ],
    closing:
      end === "error"
        ? [{ error: { message: "It went wrong." } }]
        : [chunk({}, finish_reason), usage, "[DONE]"],
  };
}
