import { expect, it } from "vitest";
import { withMarkedBlock } from "../src/internal.ts";

const block = (content) => `<!-- pcse:start -->\n${content}\n<!-- pcse:end -->`;

it.each(["", "\uFEFF", "# Notes\n", "# Notes\r\n\r\n", "We mark it with <!-- pcse:start --> here.\n"])(
  "adds, replaces and removes one block in %j",
  (text) => {
    const added = withMarkedBlock(text, "one\ntwo");
    expect(added).toContain(text.includes("\r") ? "one\r\ntwo" : "one\ntwo");
    expect(withMarkedBlock(withMarkedBlock(text, "<!-- pcse:end -->\n$&"), "one\ntwo")).toBe(added);
    expect(withMarkedBlock(added, "")).toBe(text);
  },
);

it("keeps the first block's place, and drops any other", () => {
  expect(withMarkedBlock(`a\n${block("1")}\nb\n${block("2")}\nc`, "3")).toBe(`a\n${block("3")}\nb\nc`);
});

it.each(["<!-- pcse:start -->\nmine", "mine\n<!-- pcse:end -->", `<!-- pcse:start -->\nmine\n${block("1")}`])(
  "refuses to guess where a block ends in %j",
  (text) => expect(() => withMarkedBlock(text, "new")).toThrow("do not pair up"),
);
