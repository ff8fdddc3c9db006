import { inspect } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { API_KEY, startModelServer } from "../../../test/support/model-server.ts";
import { createModel } from "../src/index.ts";

const messages = [{ role: "user" as const, content: "Hi" }];
const failureOf = (reply: Promise<string>) =>
  reply.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe.each([
  ["responses", false],
  ["responses", true],
  ["chat_completions", false],
  ["chat_completions", true],
] as const)("%s, streaming: %s", (mode, stream) => {
  async function setUp(steps = [], settings = {}) {
    const server = await startModelServer({ steps });
    const model = createModel({ ...server.settings, mode, ...settings });
    const pieces: string[] = [];
    const onText = stream ? (piece) => pieces.push(piece) : undefined;
    const ask = (signal?) => model.reply({ instructions: "Be brief.", messages, onText, signal });
    return { server, pieces, ask };
  }

  it("sends the instructions and gives the reply", async () => {
    const { server, pieces, ask } = await setUp();
    expect(await ask()).toBe("Hello there, 世界.");
    expect(pieces).toEqual(stream ? ["Hello", " there,", " 世界."] : []);
    expect(server.requests[0].body).toMatchObject(
      mode === "responses"
        ? { instructions: "Be brief.", input: messages, store: false }
        : { messages: [{ role: "system", content: "Be brief." }, ...messages] },
    );
  });

  it.each([
    ["wrong_key", { apiKey: "a-wrong-key-1234" }],
    ["unknown_model", { model: "other" }],
  ])("reports %s at once", async (reason, settings) => {
    const { server, ask } = await setUp([], settings);
    const error = await failureOf(ask());
    expect(error).toMatchObject({ name: "ModelError", reason });
    expect(inspect(error, { depth: 9 })).not.toContain("a-wrong-key");
    expect(server.requests).toHaveLength(1);
  });

  it("waits as long as Retry-After says", async () => {
    const { server, ask } = await setUp([{ status: 429, headers: { "retry-after": "0.6" } }, "Done."]);
    expect(await ask()).toBe("Done.");
    expect(server.requests[1].at - server.requests[0].at).toBeGreaterThan(590);
  });

  it.each([
    [429, "rate_limited", 3],
    [500, "server_error", 3],
    [400, "refused", 1],
    [404, "no_such_api", 1],
  ])("reports a lasting %i as %s, without the key", async (status, reason, calls) => {
    const { server, ask } = await setUp(Array(3).fill({ status, message: `Seen: ${API_KEY}\u001b[2J` }));
    const error = await failureOf(ask());
    expect(error.reason).toBe(reason);
    expect(inspect(error, { depth: 9 })).not.toContain(API_KEY);
    expect(error.message).not.toContain("\u001b");
    expect(server.requests).toHaveLength(calls);
  });

  it.each([
    ["", "empty_reply"],
    [{ text: "Half a", end: "close" }, "cut_short"],
    [{ text: "Half a", end: "reset" }, "cut_short"],
    [{ text: "Half a", end: "limit" }, "cut_short"],
    [{ text: "Half a", end: "stall" }, "timed_out"],
    [{ silent: true }, "timed_out"],
    ...(stream || mode === "responses" ? [[{ text: "Half a", end: "error" }, "server_error"]] : []),
  ])("does not take %j for an answer", async (step, reason) => {
    const { ask } = await setUp([step], { maxRetries: 0, ...(reason === "timed_out" && { timeoutMs: 200 }) });
    expect((await failureOf(ask())).reason).toBe(reason);
  });

  it.each([
    { text: "Half a", end: "stall" },
    { status: 429, headers: { "retry-after": "3" } },
  ])("is cancelled during %j", async (step) => {
    const { server, ask } = await setUp([step]);
    const controller = new AbortController();
    const failure = failureOf(ask(controller.signal));
    await vi.waitUntil(() => server.requests.length > 0, { timeout: 20_000 });
    controller.abort();
    expect((await failure).name).toBe("AbortError");
    await server.requests[0].closed;
  });

  it.each([
    [
      { status: 400, raw: '[{"error":{"code":400,"message":"API key not valid."}}]' },
      "wrong_key",
      "OPENAI_API_KEY",
    ],
    [{ status: 400, raw: '[{"error":{"message":"Too many turns"}}]' }, "refused", "Too many turns"],
    [
      { status: 404, raw: '{"object":"error","message":"The model m does not exist."}' },
      "unknown_model",
      "OPENAI_MODEL",
    ],
    [{ status: 422, raw: '{"detail":"The prompt is too long"}' }, "refused", "The prompt is too long"],
    [
      { status: 502, raw: "<html>Bad gateway</html>", type: "text/html" },
      "server_error",
      "502 it sent a web page",
    ],
    [{ raw: '{"error":{"message":"No provider is up"}}' }, "server_error", "No provider is up"],
    [{ raw: "<html>Sign in</html>", type: "text/html" }, "no_such_api", "OPENAI_BASE_URL"],
  ])("understands the failure %j", async (step, reason, words) => {
    const { ask } = await setUp([step], { maxRetries: 0 });
    expect(await failureOf(ask())).toMatchObject({ reason, message: expect.stringContaining(words) });
  });

  it("says when nothing listens", async () => {
    const { server, ask } = await setUp([], { maxRetries: 0 });
    server.close();
    expect((await failureOf(ask())).reason).toBe("unreachable");
  });
});

it.each([
  ["whole", '{"choices":[{"message":{"content":"Hi."},"finish_reason":"stop"}]}'],
  ["as events", 'data: {"choices":[{"delta":{"content":"Hi."},"finish_reason":"stop"}]}\n\n'],
])("takes a stream that is labelled as JSON and comes %s", async (_, raw) => {
  const server = await startModelServer({ steps: [{ raw }] });
  const onText = vi.fn();
  await createModel({ ...server.settings, mode: "chat_completions" }).reply({ messages, onText });
  expect(onText.mock.calls).toEqual([["Hi."]]);
});

describe("auto", () => {
  const apisAsked = (server) => server.requests.map((request) => request.api);

  it("falls back where the server lacks the Responses API, and remembers", async () => {
    const server = await startModelServer({ apis: ["chat_completions"] });
    const model = createModel(server.settings);
    await model.reply({ messages });
    await model.reply({ messages });
    expect(apisAsked(server)).toEqual(["responses", "chat_completions", "chat_completions"]);
  });

  it.each([
    { raw: '{"error":"Unexpected endpoint or method. (POST /v1/responses)"}' },
    { status: 500, message: "not implemented", code: "convert_request_failed" },
    { status: 400, message: "Unknown request URL: POST /v1/responses" },
    { raw: "<html></html>", type: "text/html" },
  ])("falls back at once on %j", async (step) => {
    const server = await startModelServer({ steps: [step, "Done."] });
    expect(await createModel(server.settings).reply({ messages, onText: () => {} })).toBe("Done.");
    expect(apisAsked(server)).toEqual(["responses", "chat_completions"]);
  });

  it.each([
    [{ status: 401 }, "wrong_key"],
    [{ status: 429 }, "rate_limited"],
    [{ status: 500 }, "server_error"],
    [{ status: 404, code: "model_not_found" }, "unknown_model"],
    [{ status: 404, message: "model 'x' not found" }, "unknown_model"],
  ])("does not fall back on %j", async (step, reason) => {
    const server = await startModelServer({ steps: [step] });
    expect(
      (await failureOf(createModel({ ...server.settings, maxRetries: 0 }).reply({ messages }))).reason,
    ).toBe(reason);
    expect(apisAsked(server)).toEqual(["responses"]);
  });

  const conversation = [...messages, { role: "assistant" as const, content: "Hello." }, ...messages];

  it.each([
    { status: 400, message: "Cannot determine type of 'item'" },
    { status: 500, message: "Cannot determine type of 'item'" },
    { status: 400, message: "12 validation errors: Input should be a valid string" },
    { status: 422, raw: '{"detail":[{"type":"missing","loc":["body","input",1,"id"]}]}' },
  ])("falls back, and remembers, where an earlier reply is rejected with %j", async (step) => {
    const server = await startModelServer({ steps: ["One.", step, "Two.", "Three."] });
    const model = createModel({ ...server.settings, maxRetries: 0 });
    await model.reply({ messages });
    expect(await model.reply({ messages: conversation, onText: () => {} })).toBe("Two.");
    await model.reply({ messages: conversation });
    expect(apisAsked(server)).toEqual(["responses", "responses", "chat_completions", "chat_completions"]);
  });

  it("gives the refusal itself where chat completions are missing, and repeats no reply that has begun", async () => {
    const steps = [
      { status: 400, message: "Too long" },
      { text: "Half a", end: "error" as const },
    ];
    const server = await startModelServer({ apis: ["responses"], steps });
    const ask = () =>
      failureOf(createModel(server.settings).reply({ messages: conversation, onText: () => {} }));
    expect((await ask()).message).toContain("Too long");
    expect((await ask()).reason).toBe("server_error");
    expect(apisAsked(server)).toEqual(["responses", "chat_completions", "responses"]);
  });

  it("remembers nothing of a server that has neither API", async () => {
    const server = await startModelServer({ steps: [{ status: 404 }, { status: 404 }] });
    const model = createModel(server.settings);
    expect((await failureOf(model.reply({ messages }))).message).toContain("OPENAI_BASE_URL");
    await model.reply({ messages });
    expect(apisAsked(server)).toEqual(["responses", "chat_completions", "responses"]);
  });
});
