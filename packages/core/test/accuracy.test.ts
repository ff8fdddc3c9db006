import { expect, test } from "vitest";
import { accuracyOf } from "../src/evaluate/accuracy.ts";

const session = (true_positives: number, false_positives: number, false_negatives: number) => ({
  exchanges: 20,
  true_positives,
  false_positives,
  false_negatives,
});

test("pools the sessions, and gives Wilson's interval where they are alike", () => {
  const { precision, recall, f1 } = accuracyOf([session(4, 1, 4), session(4, 1, 4)]);
  expect(precision).toEqual({ value: 0.8, low: 0.4902, high: 0.9433 });
  expect([recall.value, f1.value]).toEqual([0.5, 0.6154]);
});

test("errors that gather in a few sessions widen the interval", () => {
  const spread = accuracyOf(Array(10).fill(session(10, 10, 0))).precision;
  const gathered = accuracyOf([
    ...Array(5).fill(session(20, 0, 0)),
    ...Array(5).fill(session(0, 20, 0)),
  ]).precision;
  expect(gathered.high - gathered.low).toBeGreaterThan(3 * (spread.high - spread.low));
});

test("precision is undefined where nothing was flagged", () => {
  expect(accuracyOf([session(0, 0, 3)])).toMatchObject({ precision: { value: null }, f1: { value: 0 } });
});
