import { expect, test } from "vitest";
import { readContent } from "../support.ts";
import { outlines } from "./support.ts";

function anyValue(value: unknown): object {
  if (Array.isArray(value)) return { arrayValue: { values: value.map(anyValue) } };
  return typeof value === "object" ? { kvlistValue: { values: pairs(value ?? {}) } } : { stringValue: value };
}
const pairs = (fields: object) =>
  Object.entries(fields).map(([key, value]) => ({ key, value: anyValue(value) }));
const message = (content: string, index: number) => ({
  role: index % 2 ? "assistant" : "user",
  parts: [{ type: "text", content }],
});
/** `history` takes turns, starting with the person. */
const content = (history: string[], reply: string) => ({
  "gen_ai.input.messages": history.map(message),
  "gen_ai.output.messages": [message(reply, 1)],
});
const span = (traceId: string, second: number, attributes: object, more = {}) => ({
  traceId,
  spanId: `s${second}`,
  startTimeUnixNano: `${1772359200 + second}000000000`,
  attributes: pairs(attributes),
  ...more,
});
const exported = (...spans: object[]) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
const inChat = { "gen_ai.conversation.id": "c1" };

test("with no conversation id, calls are joined by their history, in time order", () => {
  expect(
    outlines(
      exported(
        span("t2", 2, content(["A", "a", "B"], "b")),
        span("t1", 1, content(["A"], "a")),
        span("t3", 3, content(["A"], "other")),
      ),
    ),
  ).toEqual([["A > a", "B > b"], ["A > other"]]);
});

test("an agent's span, its child and a tool loop show one exchange", () => {
  expect(
    outlines(
      exported(
        span("t", 1, { ...inChat, ...content(["A"], "Done.") }),
        span("t", 2, content(["A"], "Looking.")),
        span("t", 3, content(["A", "Looking."], "Done.")),
      ),
    ),
  ).toEqual([["A > Looking.\n\nDone."]]);
});

test.each([
  ["cut short", [["A"], ["A", "a", "B"], ["B", "b", "C"]], "ABC"],
  ["filtered", [["A"], ["A", "a", "B"], ["A", "a", "B", "b", "C"], ["A", "a", "C", "c", "D"]], "ABCD"],
  ["absent", [["A"], ["B"], ["B"], ["A"]], "ABBA"],
  ["edited", [["A"], ["A", "a", "B"], ["A", "a", "C"]], "AC"],
])("a conversation whose history is %s", (_, histories, prompts) => {
  const spans = histories.map((history, index) =>
    span(`t${index}`, index, { ...inChat, ...content(history, history.at(-1)?.toLowerCase() ?? "") }),
  );
  expect(outlines(exported(...spans))).toEqual([
    [...prompts].map((prompt) => `${prompt} > ${prompt.toLowerCase()}`),
  ]);
});

test("calls that no person asked for are left out and counted", async () => {
  const prompt = "Write a title for this chat app";
  const spans = [
    span("t", 1, { ...inChat, ...content([`Is this safe? ${prompt}`], "Safe") }),
    span("t", 2, content([prompt], "Crumbs")),
    span("t", 3, { "gen_ai.operation.name": "execute_tool" }),
    span("t", 4, content(["Search for names"], "Found"), { parentSpanId: "s3" }),
    span("u", 5, content(["Generate a short title for the following conversation: …"], "Names")),
    span("v", 6, {
      "gen_ai.system_instructions": "You are a title generator.",
      ...content([prompt], "Names"),
    }),
  ];
  expect(await readContent(JSON.stringify(exported(...spans)))).toMatchObject({
    sessions: [{ session_id: "c1", exchanges: [{ user: prompt, assistant: "Crumbs" }] }],
    skipped: [{ reason: "helper call", count: 4 }],
  });
});

test("details are read from a span's event, and from log records that have no span", () => {
  const name = "gen_ai.client.inference.operation.details";
  expect(
    outlines(exported(span("t", 1, {}, { events: [{ name, attributes: pairs(content(["A"], "a")) }] }))),
  ).toEqual([["A > a"]]);
  const logRecords = [content(["A"], "a"), content(["A", "a", "B"], "b")].map((fields) => ({
    eventName: name,
    attributes: pairs(fields),
  }));
  expect(outlines({ resourceLogs: [{ scopeLogs: [{ logRecords }] }] })).toEqual([["A > a", "B > b"]]);
});

test("a trace without content says why it gave nothing", async () => {
  expect(
    await readContent(JSON.stringify(exported(span("t", 1, { "gen_ai.operation.name": "chat" })))),
  ).toMatchObject({
    skipped: [{ reason: "textless model call", count: 1 }],
    problems: [{ code: "no_exchanges" }],
  });
});
