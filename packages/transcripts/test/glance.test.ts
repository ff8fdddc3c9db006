import * as fc from "fast-check";
import { expect, test } from "vitest";
import { FileOutcome } from "../src/file-outcome.ts";
import { mayMatter } from "../src/formats/claude-code/glance.ts";
import { readMessages } from "../src/index.ts";
import { RecordRouter } from "../src/record-router.ts";
import { JsonCursor } from "../src/records/json-cursor.ts";
import { LineSplitter } from "../src/records/line-splitter.ts";

const PIECES = [
  "The user doesn't want to proceed with this tool use. the user said:\nno",
  "The user doesn't want to take this action right now.",
  "[Request interrupted by user]",
  '"type":"progress"',
  '{"type":"tool_result","content":"',
  '"}]},"message":{"content":[]}',
  "AskUserQuestion",
  "\\",
  '"',
  "rename it",
  "é汉\u2028",
];
const words = fc.array(fc.constantFrom(...PIECES), { maxLength: 3 }).map((pieces) => pieces.join(""));
const decoy = fc.constantFrom<unknown>(
  { type: "progress" },
  { message: { content: [{ type: "thinking" }] } },
  { type: "text", text: "nested", name: "Read", content: "x" },
  [[{ type: "tool_result" }], "]}"],
  null,
  -1.5e3,
);
const textBlock = fc.record({ type: fc.constant("text"), text: words });
const block = fc.oneof(
  textBlock,
  fc.record({ type: fc.constant("thinking"), thinking: words }),
  fc.record({
    type: fc.constant("tool_use"),
    name: fc.constantFrom("Read", "AskUserQuestion"),
    input: decoy,
  }),
  fc.record({
    type: fc.constant("tool_result"),
    is_error: fc.boolean(),
    content: fc.oneof(words, fc.array(fc.oneof(textBlock, fc.constant({ type: "image" })), { maxLength: 2 })),
  }),
);
const record = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({
      type: fc.constantFrom("user", "assistant", "system"),
      message: fc.record({
        usage: decoy,
        content: fc.oneof(words, fc.array(block, { maxLength: 2 }), fc.array(block)),
      }),
      isSidechain: fc.constantFrom(false, false, false, true),
      toolUseResult: decoy,
    }),
  },
  fc.record({ type: fc.constant("progress"), data: decoy }),
  fc.record({
    type: fc.constant("queue-operation"),
    operation: fc.constantFrom("enqueue", "remove"),
    content: words,
  }),
  fc.record({
    type: fc.constant("attachment"),
    attachment: fc.record({ type: fc.constantFrom("queued_command", "file"), prompt: words, data: decoy }),
  }),
);

/** JSON with its keys in any order, any blanks between its tokens, and letters escaped for no reason. */
function respelled(value: unknown, roll: () => number): string {
  const pad = (token: string) => `${["", "", "", " ", "\t\r"][roll() % 5]}${token}${roll() % 5 ? "" : "  "}`;
  const spell = (inner: unknown): string => {
    if (typeof inner === "string" && inner !== "" && roll() % 12 === 0) {
      const at = roll() % inner.length;
      const escaped = `\\u${inner.charCodeAt(at).toString(16).padStart(4, "0")}`;
      return pad(
        JSON.stringify(inner.slice(0, at)).slice(0, -1) +
          escaped +
          JSON.stringify(inner.slice(at + 1)).slice(1),
      );
    }
    if (Array.isArray(inner)) return pad(`[${inner.map(spell).join() || pad("")}]`);
    if (typeof inner !== "object" || inner === null) return pad(JSON.stringify(inner));
    const members = Object.entries(inner).map(
      ([key, member]) => [roll(), `${spell(key)}:${spell(member)}`] as const,
    );
    return pad(`{${members.sort((a, b) => a[0] - b[0]).map(([, member]) => member)}}`);
  };
  return spell(value);
}

function readAsBytes(bytes: Buffer, chunkBytes: number) {
  const outcome = new FileOutcome({ path: "", bytes: 0 });
  const router = new RecordRouter(outcome, "");
  const splitter = new LineSplitter(router, "json");
  for (let start = 0; start < bytes.length; start += chunkBytes)
    splitter.write(bytes.subarray(start, start + chunkBytes));
  splitter.end();
  router.end();
  return outcome.take().flatMap((reading) => (reading.kind === "session" ? [reading.session] : []));
}

test("passing over lines gives what parsing them all gives", () => {
  // These settle the format, so that every later line meets the fast path.
  const opening = ["Go", "On", "Now"].map((content) => ({
    type: "user",
    parentUuid: null,
    message: { content },
  }));
  const rolls = fc.array(fc.nat(9999), { minLength: 61, maxLength: 61 });
  fc.assert(
    fc.property(
      fc.array(record, { size: "small" }),
      rolls,
      fc.integer({ min: 1, max: 999 }),
      (generated, dice, chunkBytes) => {
        const records = [...opening, ...generated];
        let turn = 0;
        const lines = records.map((value) => respelled(value, () => dice[turn++ % dice.length] ?? 0));
        expect(readAsBytes(Buffer.from(lines.join("\n")), chunkBytes)).toEqual(readMessages(records));
      },
    ),
    { numRuns: 1500 },
  );
});

test.each([
  [false, '{"cwd":"/a","type":"progress","data":{"message":{"type":"user"}}}'],
  [false, '{"type":"user","message":{"content":[{"type":"tool_result","content":"say \\"text\\""}]}}'],
  [
    false,
    '{"type":"user","message":{"content":[{"type":"tool_result","content":[{"type":"text","text":"a"}]}]}}',
  ],
  [
    false,
    '{ "message": { "content": [ { "type": "tool_use", "name": "Read", "input": {} } ] }, "type": "assistant" }',
  ],
  [false, '{"attachment":{"type":"file","content":"a"},"type":"attachment"}'],
  [true, '{"type":"progress","data":{"output":"cut sh'],
])("parses: %s, %s", (expected, line) => {
  const cursor = new JsonCursor(Buffer.from(line), 0, line.length);
  expect(mayMatter(cursor)).toBe(expected);
});
