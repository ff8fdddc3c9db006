import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createModelScorer, expectModelFile, labelOf, trainModel } from "../src/index.ts";
import { withoutAnswers } from "../src/internal.ts";
import { either } from "../src/network/odds.ts";
import { ONE } from "../src/reading/input.ts";
import { chooseThreshold } from "../src/training/threshold.ts";
import { both } from "../src/v1/weights.ts";

const session = (word: string, index: number) => ({
  project: `p${index % 3}`,
  exchanges: [
    { user: `Task ${index}`, assistant: "Done.", friction: false },
    { user: `${word} the thing`, assistant: "OK.", friction: word === "zorble" },
  ],
});
const sessions = Array.from({ length: 80 }, (_, index) => session(index % 2 ? "zorble" : "quindle", index));
const model = trainModel(sessions, "friction");
const scorer = createModelScorer("friction", "test", async () => model);

test("learns a person's own word, and keeps no readable trace of it", async () => {
  const scores = async (word: string) =>
    (await scorer.score(withoutAnswers(session(word, 99)))).map(({ score }) => score);
  expect([await scores("zorble"), await scores("quindle")]).toEqual([
    [0, 1],
    [0, 0],
  ]);
  expect(JSON.stringify(model) + atob(model.weights.adjustment)).not.toContain("zorble");
});

test("the order of the sessions makes no difference", () => {
  expect(trainModel(sessions.toReversed(), "friction")).toEqual(model);
});

test("knows the sessions that it was trained on", async () => {
  expect(await scorer.wasTrainedOn(sessions[5])).toBe(true);
  expect(await scorer.wasTrainedOn(session("zorble", 99))).toBe(false);
});

test("a verdict never depends on later exchanges, whatever the text", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("no, wrong", "Which one?", "```", "zorble"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ user: text, assistant: text })), async (exchanges) => {
      expect(await scorer.score({ exchanges: exchanges.slice(0, -1) })).toEqual(
        (await scorer.score({ exchanges })).slice(0, -1),
      );
    }),
  );
});

test("refuses an altered, newer or foreign model, and labels of one kind", () => {
  expect(expectModelFile(structuredClone(model))).toEqual(model);
  expect(() => expectModelFile({ ...model, threshold: 1e6 })).toThrow("was changed");
  expect(() => expectModelFile({ ...model, version: 3 })).toThrow("newer");
  expect(() => expectModelFile([])).toThrow("not a model");
  expect(() => trainModel([session("quindle", 0)], "friction")).toThrow("both kinds");
});

test("integer log-odds follow the exact ones", () => {
  const chance = (score: number) => 1 / (1 + Math.exp(-score / ONE));
  const score = fc.integer({ min: -3000, max: 3000 });
  fc.assert(
    fc.property(score, score, (a, b) => {
      expect(Math.abs(either(a, b) / ONE - Math.log(Math.exp(a / ONE) + Math.exp(b / ONE)))).toBeLessThan(
        0.035,
      );
      expect(Math.abs(chance(both(a, b)) - chance(a) * chance(b))).toBeLessThan(0.015);
    }),
  );
});

test("the threshold falls between the classes", () => {
  const scored = Array.from({ length: 60 }, (_, index) => ({
    score: index % 2 ? 300 : -60,
    flagged: index % 2 === 1,
  }));
  expect(chooseThreshold(scored)).toBeGreaterThan(-60);
  expect(chooseThreshold(scored)).toBeLessThan(300);
  expect(chooseThreshold(scored.slice(0, 4))).toBeLessThan(-60);
});

test("scripted and machine turns have no label, and the question tool is no text", () => {
  const exchange = { user: "a", assistant: "b" };
  expect(labelOf({ ...exchange, labels: ["scripted"] }, "friction")).toBeUndefined();
  expect(labelOf({ ...exchange, via: "machine", labels: [] }, "friction")).toBeUndefined();
  expect(labelOf({ ...exchange, events: ["asked"], labels: [] }, "clarification")).toBe(false);
  expect(
    withoutAnswers({
      exchanges: [{ ...exchange, events: ["asked", "rejected"], labels: [], friction: true }],
    }),
  ).toEqual({
    exchanges: [{ ...exchange, events: ["rejected"] }],
  });
});
