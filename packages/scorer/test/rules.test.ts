import { readFileSync } from "node:fs";
import { checkScorer } from "@pcse/types/testing";
import { expect, test, vi } from "vitest";
import { repoPath } from "../../../test/support/cli.ts";
import { rules, scoreExchange, scoreSession } from "../src/index.ts";

vi.mock("../../classifier/src/heads/judge.ts", () => {
  throw new Error("The rules must not load the weights");
});

const { rules: cases } = JSON.parse(readFileSync(repoPath("fixtures/conformance.json"), "utf8"));
const replying = (assistant: string) => scoreExchange({ user: "Go", assistant });

test.each(cases)("gives the original's verdict: $reason", ({ exchange, score, reason }) => {
  expect(scoreExchange(exchange)).toEqual({ score, reason });
});

test("keeps the scorer contract", () => checkScorer(rules));

test("counts lengths in code points", () => {
  expect(replying(`${"😀".repeat(239)}?`).score).toBe(1);
  expect(replying(`${"😀".repeat(240)}?`).score).toBe(0);
  expect(replying(`${"😀".repeat(151)}which one.`).score).toBe(1);
  expect(replying(`${"😀".repeat(152)}which one.`).score).toBe(0);
});

test("trims and lower-cases as Python does", () => {
  expect(replying("Here?\x1c\x85").score).toBe(1);
  expect(replying("Here?\ufeff").score).toBe(0);
  expect(replying("I need to \u212anow.").reason).toBe("assistant:opener:'i need to know'");
});

test("refuses a label that is no boolean", () => {
  expect(() => scoreExchange({ user: "a", assistant: "b", clarification: "false" })).toThrow(
    /clarification must be/,
  );
});

test("scores a session, or a bare list of exchanges", () => {
  const exchanges = [
    { user: "Go", assistant: "Where?" },
    ...Array(2).fill({ user: "Home", assistant: "Done." }),
  ];
  expect(scoreSession(exchanges, 5)).toMatchObject({
    total_clarifications: 1,
    ratio: 0.3333,
    per_n_rate: 1.6667,
    session_score: 0.6667,
  });
  expect(scoreSession({ exchanges })).toEqual(scoreSession(exchanges));
});
