import type { Exchange } from "@pcse/types";
import { checkScorer } from "@pcse/types/testing";
import { expect, test } from "vitest";
import vocabulary from "../src/index.ts";

const turn = (user: string, assistant = "Done."): Exchange => ({ user, assistant });
const factsOf = (sessions: Exchange[][]) =>
  Promise.all(sessions.map((exchanges) => vocabulary.reduce({ exchanges })));
const judge = async (...sessions: Exchange[][]) => vocabulary.fold(await factsOf(sessions));
const scores = async (...sessions: Exchange[][]) =>
  (await judge(...sessions)).flat().map(({ score }) => score);

const DEFINITION = turn("By DLQ I mean the queue of failed orders.");

test("keeps the scorer contract", () => checkScorer(vocabulary));

test.each([
  turn("DLQ means the queue of failed orders"),
  turn("No, the DLQ is the dead letter queue."),
  turn("Drain the dead letter queue (DLQ)"),
  turn("Again, DLQ = dead letter queue"),
  turn("When I say dlq, I mean the failed orders"),
  turn("As I said, the DLQ is the queue of failed orders"),
  turn("DLQ stands for dead letter queue"),
  turn("What's the DLQ again?"),
  turn("remind me what DLQ means"),
  turn("Drain the DLQ", "What do you mean by DLQ?"),
  turn("Drain the DLQ", 'Could you clarify what "DLQ" refers to?'),
  turn("Drain the DLQ", "I'm not familiar with DLQ. Where is it?"),
  turn("Drain the DLQs", "By DLQs, do you mean the retry tables?"),
  turn("DLQ 指的是失败订单的队列"),
  turn("清空 DLQ", "你说的 DLQ 是什么意思？"),
])("flags $user / $assistant for a known term only", async (lapse) => {
  expect(await scores([DEFINITION], [lapse])).toEqual([0, 1]);
  expect(await scores([lapse])).toEqual([0]);
});

test.each([
  [
    "Let's call it the night train from now on.",
    turn("Run the night train", "What do you mean by the night train?"),
  ],
  ["Night train is our name for the batch deploy.", turn("Night train means the batch deploy.")],
  ["我们把它叫做夜车。", turn("跑一下夜车", "你说的“夜车”是指什么？")],
  ["夜车是夜间部署的简称", turn("夜车指的是夜间部署")],
])("follows plain words that were made a term: %s", async (definition, lapse) => {
  expect(await scores([turn(definition)], [lapse])).toEqual([0, 1]);
});

test.each([
  turn("Drain the DLQ", "The dead letter queue (DLQ) is empty now."),
  turn("The DLQ is the problem. This means we lose orders."),
  turn("What is the DLQ doing with refunds?"),
  turn("Document the DLQ", "## What is the DLQ?\nIt holds failed orders."),
  turn("Look:\n```\nDLQ means dead letter queue\n```"),
  { via: "machine", user: "", assistant: "What do you mean by DLQ?" } as const,
])("does not flag $user / $assistant", async (exchange) => {
  expect(await scores([DEFINITION], [exchange])).toEqual([0, 0]);
});

test("a first question and its answer cost nothing, but a second question does", async () => {
  const question = turn("Drain the DLQ", "What do you mean by DLQ?");
  expect(await scores([question, DEFINITION])).toEqual([0, 0]);
  expect(await scores([question], [question])).toEqual([0, 1]);
});

test("a term that both sides used is established, and one that everybody knows is not", async () => {
  const history = (term: string) =>
    scores([turn(`Fix the ${term}`, `The ${term} is fixed.`)], [turn(`What is ${term}?`)]);
  expect(await history("ShelfSync")).toEqual([0, 1]);
  expect(await history("API")).toEqual([0, 0]);
});

test("counts terms, their uses, and the uses that needed explaining", async () => {
  const verdicts = await judge([DEFINITION, turn("Drain the DLQ")], [DEFINITION, turn("Thanks")]);
  expect(verdicts.flat().map(({ counts }) => counts && Object.values(counts))).toEqual([
    [1, 0, 0],
    [0, 1, 0],
    [0, 1, 1],
    undefined,
  ]);
  expect(verdicts[1]?.[0]?.reason).toBe("the person had to explain a term from an earlier session");
});

test("facts hold only numbers, and stay small", async () => {
  const names = Array.from({ length: 5000 }, (_, index) => `QX${index}`).join(" ");
  const facts = JSON.stringify(await factsOf([[DEFINITION, turn(names, names)]]));
  expect(facts).toMatch(/^[\d,[\]]{20,500}$/);
});
