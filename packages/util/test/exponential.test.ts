import { expect, test } from "vitest";
import { exp, sigmoid } from "../src/index.ts";

test.each([-9, -2.5, 0, 0.1, 4, 8.9])("exp(%d) is within 1%", (x) => {
  expect(Math.abs(exp(x) / Math.exp(x) - 1)).toBeLessThan(0.01);
});

test("sigmoid is symmetric, and stays between 0 and 1 for any log-odds", () => {
  expect(sigmoid(0)).toBe(0.5);
  expect(sigmoid(2) + sigmoid(-2)).toBeCloseTo(1, 12);
  expect([sigmoid(-1e9) > 0, sigmoid(1e9) <= 1]).toEqual([true, true]);
});
