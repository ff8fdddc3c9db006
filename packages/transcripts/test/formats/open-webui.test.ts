import { expect, test } from "vitest";
import { outlines } from "./support.ts";

test("walks back from the current message, whether or not the chat is wrapped", () => {
  const output = [
    { type: "reasoning", content: [{ type: "output_text", text: "Hm." }] },
    { type: "message", content: [{ type: "output_text", text: "B" }] },
  ];
  const messages = {
    a: { role: "user", content: "Bake" },
    b: { role: "assistant", parentId: "a", content: "Regenerated" },
    c: { role: "assistant", parentId: "a", content: "", output },
    d: { role: "user", parentId: "b", content: "Left behind" },
  };
  const chat = { history: { messages, currentId: "c" }, messages: Object.values(messages) };
  expect(outlines([{ id: "w1", chat }, chat])).toEqual([["Bake > B"], ["Bake > B"]]);
});
