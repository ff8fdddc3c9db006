import { readFileSync } from "node:fs";
import { expect } from "vitest";

/** The original PCSE's answers, under Python 3.11. */
export const conformance = JSON.parse(
  readFileSync(new URL("../../fixtures/conformance.json", import.meta.url), "utf8"),
);

export const seriesNamed = (name: string) => conformance.series.find((series) => series.name === name);

export function expectClose(actual: number[], expected: number[]) {
  expect(actual).toHaveLength(expected.length);
  for (const [index, value] of expected.entries())
    expect(Math.abs(actual[index] - value)).toBeLessThanOrEqual(1e-12);
}

/** Matches the typed error that names `field`. */
export const faultIn = (field: string) =>
  expect.objectContaining({
    name: "PcseError",
    code: "invalid_input",
    field,
    message: expect.stringContaining(field),
  });
