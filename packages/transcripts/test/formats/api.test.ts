import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readMessages } from "../../src/index.ts";
import { outlines } from "./support.ts";

const user = (content: unknown) => ({ role: "user", content });
const assistant = (content: unknown) => ({ role: "assistant", content });
const completion = (...texts: string[]) => ({ choices: texts.map((text) => ({ message: assistant(text) })) });

test("text beside a tool's result is the person's, and roles may repeat", () => {
  const result = { type: "tool_result", content: [{ type: "text", text: "4.20" }] };
  const messages = [
    { role: "developer", content: "Be brief." },
    user([{ type: "image_url" }, { type: "text", text: "Price it" }]),
    assistant([
      { type: "thinking", thinking: "Hmm" },
      { type: "text", text: "Looking." },
    ]),
    user([result]),
    assistant("Again."),
    user([result, { type: "text", text: "In euros" }]),
    user("Rounded"),
    assistant("4"),
  ];
  expect(outlines(messages)).toEqual([["Price it > Looking.\n\nAgain.", "In euros >", "Rounded > 4"]]);
});

test("conversations that only begin alike stay apart", () => {
  expect(outlines([[user("Hi"), assistant("One")], { messages: [user("Hi"), assistant("Two")] }])).toEqual([
    ["Hi > One"],
    ["Hi > Two"],
  ]);
});

test("a log of interleaved requests gives back its conversations", () => {
  const turn = fc.record({
    speaker: fc.nat(2),
    prompt: fc.constantFrom("go on", "no"),
    reply: fc.constantFrom("Yes.", "Why?"),
  });
  fc.assert(
    fc.property(fc.array(turn, { minLength: 1 }), (turns) => {
      const chats = new Map<number, { messages: object[]; expected: string[] }>();
      const log = turns.map(({ speaker, prompt, reply }) => {
        const chat = chats.get(speaker) ?? { messages: [], expected: [] };
        chats.set(speaker, chat);
        const text = chat.messages.length === 0 ? `I am ${speaker}` : prompt;
        const request = { messages: [...chat.messages, user(text)] };
        chat.messages = [...request.messages, assistant(reply)];
        chat.expected.push(`${text} > ${reply}`);
        return { request, response: completion(reply, "An alternative") };
      });
      expect(outlines(log)).toEqual([...chats.values()].map(({ expected }) => expected));
    }),
  );
});

test("a prefill is the start of the reply", () => {
  const first = { max_tokens: 9, messages: [user("List"), assistant("[1,")] };
  expect(outlines([{ request: first, response: assistant(" 2]") }])).toEqual([["List > [1, 2]"]]);
  expect(
    outlines([first, { max_tokens: 9, messages: [user("List"), assistant("[1, 2]"), user("More")] }]),
  ).toEqual([["List > [1, 2]", "More >"]]);
});

test("responses are chained by previous_response_id", () => {
  const response = (id: string, text: string) => ({
    id,
    object: "response",
    output: [assistant([{ type: "output_text", text }])],
  });
  expect(
    outlines([
      { model: "model-a", input: "Go" },
      response("r1", "Looking."),
      { previous_response_id: "r1", input: [{ type: "function_call_output", output: "4" }] },
      response("r2", "Four."),
      { previous_response_id: "r2", input: "Go" },
      response("r3", "Five."),
    ]),
  ).toEqual([["Go > Looking.\n\nFour.", "Go > Five."]]);
});

test("a log's entry gives its session, time and model", () => {
  const body = JSON.stringify({ model: "model-a", messages: [user("Mix")] });
  expect(
    readMessages({
      session_id: "s1",
      timestamp: 1772359200,
      request: { body },
      response: { body: completion("Mixed.") },
    }),
  ).toMatchObject([
    {
      session_id: "s1",
      model: "model-a",
      exchanges: [{ at: "2026-03-01T10:00:00.000Z", assistant: "Mixed." }],
    },
  ]);
});

test("a dataset of more conversations than are kept open loses none", () => {
  const chats = Array.from({ length: 5100 }, (_, index) => [user(`${index}`), assistant("Yes.")]);
  expect(outlines(chats).flat()).toEqual(chats.map((_, index) => `${index} > Yes.`));
});
