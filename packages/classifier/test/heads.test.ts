import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { tokenize } from "@pcse/encoder";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createModelScorer, explores, statesWayOfWorking } from "../src/index.ts";
import { Mark, readPassage } from "../src/reading/passage.ts";

const read = (text: string, keepsQuoted = true) => readPassage(text, 0, text.length, keepsQuoted);
const marked = (text: string, mark: number) => {
  const { ids, marks } = read(text);
  return ids.filter((_, at) => marks[at] & mark);
};

test("paths, inline code, numbers and emphasis make no difference", () => {
  expect(read("Open src/a.ts and `x + y` **3** times").ids).toEqual(read("Open b_c and `z` 45 times").ids);
  expect(read("Open it").ids).not.toEqual(read("Open that").ids);
});

test("a question, a list item and a paste are marked, and a quoted question is not", () => {
  expect(marked("Done. Which one? Thanks", Mark.asks)).toEqual(tokenize("Which one?").ids);
  expect(marked('It says "which one?" first.', Mark.asks)).toEqual([]);
  expect(marked("Pick:\n- red\nor not", Mark.item)).toEqual(tokenize("- red\n").ids);
  expect(read("See\n```\nwhy?\n```\nok", false).ids).toEqual(tokenize("See\n{ ok\n").ids);
});

test.each([
  [true, "What are the trade-offs between these two queues?"],
  [true, "Could you explain how the login works before we change anything?"],
  [true, "这两个方案有什么区别"],
  [true, "¿qué ventajas tiene cada opción?"],
  [false, "Can you add a retry to the upload?"],
  [false, "Commit and push"],
])("explores is %s for: %s", (expected, user) => {
  expect(explores([{ user, assistant: "" }], 0)).toBe(expected);
});

test("a machine's turn explores nothing", () => {
  expect(explores([{ user: "How does this work?", assistant: "", via: "machine" }], 0)).toBe(false);
});

test.each([
  ["Always rebase before you open a pull request", "Rename the field to total"],
  ["以后提交前都要先跑 lint", "给首页加一个按钮"],
])("%s states a way of working, and %s does not", (rule, task) => {
  expect([statesWayOfWorking(rule) > 0.5, statesWayOfWorking(task) > 0.5]).toEqual([true, false]);
});

test("any text gets a verdict, whose reason holds none of it", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("no, zorble is wrong", "Zorble?", "```", "1."),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ user: text, assistant: text })), async (exchanges) => {
      for (const dimension of ["friction", "clarification"] as const) {
        for (const { reason } of await createModelScorer(dimension, "test").score({ exchanges })) {
          expect(reason).not.toMatch(/zorble|undefined|NaN/i);
        }
      }
    }),
    { numRuns: 40 },
  );
});

// Stores hold these verdicts, and people's trained models adjust them. When this changes after a release, raise the
// scorers' versions, and keep the old networks for the model files of version 2.
test("the shipped networks give the same verdicts on every machine", async () => {
  const hash = createHash("sha256");
  const lines = readFileSync(new URL("fixtures/verdicts-v1.jsonl", import.meta.url), "utf8");
  for (const dimension of ["friction", "clarification"] as const) {
    const scorer = createModelScorer(dimension, "test");
    for (const line of lines.trim().split("\n"))
      hash.update(JSON.stringify(await scorer.score(JSON.parse(line))));
  }
  expect(hash.digest("hex").slice(0, 12)).toMatchInlineSnapshot(`"0984361822e6"`);
});
