// biome-ignore-all lint/suspicious/noExplicitAny: request bodies are looked into freely
// The four model APIs that the agents speak: what a request says, and how an answer is written.
import { randomUUID } from "node:crypto";

export type Reply = { text: string } | { tool: OfferedTool; args: unknown };
export type OfferedTool = { name: string; namespace?: string };

export interface Dialect {
  api: "anthropic" | "responses" | "gemini" | "chat";
  path: RegExp;
  /** The conversation, from the last of the model's own turns on. */
  latest(body: any): unknown[];
  tools(body: any): OfferedTool[];
  /** A list is sent as server-sent events. */
  write(reply: Reply, body: any, path: string): object | unknown[];
}

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll("-", "")}`;
const after = (turns: any[], isModels: (turn: any) => boolean) =>
  turns.slice(turns.findLastIndex(isModels) + 1);

const anthropic: Dialect = {
  api: "anthropic",
  path: /\/v1\/messages(\?|$)/,
  latest: ({ messages }) => after(messages, ({ role }) => role === "assistant"),
  tools: ({ tools = [] }) => tools,
  write(reply, { model, stream }) {
    const usage = { input_tokens: 10, output_tokens: 10 };
    const head = { id: newId("msg"), type: "message", role: "assistant", model, usage };
    const { empty, filling, delta, stop_reason } =
      "text" in reply
        ? {
            empty: { type: "text", text: "" },
            filling: { text: reply.text },
            delta: { type: "text_delta", text: reply.text },
            stop_reason: "end_turn",
          }
        : {
            empty: { type: "tool_use", id: newId("toolu"), name: reply.tool.name, input: {} },
            filling: { input: reply.args },
            delta: { type: "input_json_delta", partial_json: JSON.stringify(reply.args) },
            stop_reason: "tool_use",
          };
    if (!stream) return { ...head, content: [{ ...empty, ...filling }], stop_reason };
    return [
      { type: "message_start", message: { ...head, content: [] } },
      { type: "content_block_start", index: 0, content_block: empty },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason }, usage },
      { type: "message_stop" },
    ];
  },
};

const responses: Dialect = {
  api: "responses",
  path: /\/v1\/responses$/,
  latest: ({ input }) => after(input, ({ role, type }) => role === "assistant" || type === "function_call"),
  tools: ({ tools = [] }) =>
    tools.flatMap((tool) => tool.tools?.map(({ name }) => ({ name, namespace: tool.name })) ?? [tool]),
  write(reply) {
    const item =
      "text" in reply
        ? { type: "message", role: "assistant", content: [{ type: "output_text", text: reply.text }] }
        : {
            type: "function_call",
            call_id: newId("call"),
            name: reply.tool.name,
            namespace: reply.tool.namespace,
            arguments: JSON.stringify(reply.args),
          };
    const response = { id: newId("resp"), usage: { input_tokens: 10, output_tokens: 10, total_tokens: 20 } };
    return [
      { type: "response.created", response },
      { type: "response.output_item.done", output_index: 0, item: { id: newId("item"), ...item } },
      { type: "response.completed", response },
    ];
  },
};

/** Gemini CLI compresses a conversation only if its summary is smaller than what the server counted. */
const GEMINI_PROMPT_TOKENS = 30_000;

const gemini: Dialect = {
  api: "gemini",
  path: /:(streamG|g)enerateContent/,
  latest: ({ contents }) => after(contents, ({ role }) => role === "model"),
  tools: ({ tools = [] }) => tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations),
  write(reply, _body, path) {
    const part = "text" in reply ? reply : { functionCall: { name: reply.tool.name, args: reply.args } };
    const whole = {
      candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }],
      usageMetadata: { promptTokenCount: GEMINI_PROMPT_TOKENS, totalTokenCount: GEMINI_PROMPT_TOKENS },
    };
    return path.includes(":stream") ? [whole] : whole;
  },
};

const chat: Dialect = {
  api: "chat",
  path: /\/chat\/completions$/,
  latest: ({ messages }) =>
    after(messages, ({ role }) => role === "assistant").filter(({ role }) => role !== "system"),
  tools: ({ tools = [] }) => tools.map((tool) => tool.function ?? tool),
  write(reply, { model, stream }) {
    const call = ({ tool, args }) => ({
      index: 0,
      id: newId("call"),
      type: "function",
      function: { name: tool.name, arguments: JSON.stringify(args) },
    });
    const said = "text" in reply ? { content: reply.text } : { tool_calls: [call(reply)] };
    const choice = {
      index: 0,
      finish_reason: "text" in reply ? "stop" : "tool_calls",
      [stream ? "delta" : "message"]: { role: "assistant", ...said },
    };
    const usage = { prompt_tokens: 10, completion_tokens: 10, total_tokens: 20 };
    const whole = { id: newId("chat"), model, choices: [choice], usage };
    return stream ? [whole, "[DONE]"] : whole;
  },
};

export const DIALECTS = [anthropic, responses, gemini, chat];
