import { expect, it } from "vitest";
import { withMarkedBlock } from "../src/marked-block.ts";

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

const example = block("my example");
const indented = (text, spaces) => text.replace(/^/gm, " ".repeat(spaces));

it.each([
  `# Notes\n\n\`\`\`\n${example}\n\`\`\`\n`,
  `\uFEFF~~~md\r\n${example.replaceAll("\n", "\r\n")}\r\n~~~\r\n`,
  `\`\`\`\`md\n\`\`\`\n${example}\n\`\`\`\n\`\`\`\`\n`,
  `\`\`\`\n~~~\n\`\`\`js\n${example}\n\`\`\`\n`,
  `1. \`\`\`\n${indented(example, 3)}\n   \`\`\`\n`,
  `Like so:\n\n${indented(example, 4)}\n`,
  "```\n<!-- pcse:start -->\n```\n",
  "```not a fence```\n",
])("leaves the code in %j alone, and keeps its block after it", (text) => {
  const added = withMarkedBlock(text, "one");
  expect(added.startsWith(text)).toBe(true);
  expect(withMarkedBlock(added, "two")).toBe(withMarkedBlock(text, "two"));
  expect(withMarkedBlock(added, "")).toBe(text);
});

it("keeps its block out of a fence that is never closed", () => {
  const added = withMarkedBlock("a\n```\ncode\n", "```");
  expect(added).toBe(`a\n${block("```")}\n\`\`\`\ncode\n`);
  expect(withMarkedBlock(added, "")).toBe("a\n```\ncode\n");
  expect(() => withMarkedBlock(`a\n\`\`\`\n${example}\n`, "new")).toThrow("line 2 is never closed");
});
