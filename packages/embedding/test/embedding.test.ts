import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conformance, expectClose, faultIn, seriesNamed } from "../../../test/support/conformance.ts";
import { buildVector } from "../../vector/src/index.ts";
import { CORPUS_BASELINES, compare, embed, fitBaseline } from "../src/index.ts";

const vector = fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), { minLength: 8, maxLength: 8 });
const history = (ratios: number[]) =>
  buildVector(ratios.map((ratio) => ({ ratio, session_score: 1 - ratio })));

test.each(conformance.series)("$name gives the original's embedding", ({ vector, embedding }) => {
  expectClose(embed(vector).embedding, embedding);
});

test.each(conformance.cosine)("$a against $b gives the original's cosine", ({ a, b, cosine }) => {
  expectClose([compare(embed(seriesNamed(a).vector), embed(seriesNamed(b).vector))], [cosine]);
});

test("keeping the session count gives the published 0.554", () => {
  expect(compare(seriesNamed("improving").vector, seriesNamed("degrading").vector)).toBeCloseTo(0.554, 3);
});

test("an embedding has unit length, unless it is zero", () => {
  fc.assert(
    fc.property(vector, (values) => {
      const isZero = values.slice(0, 7).every((value) => value === 0);
      expect(Math.hypot(...embed(values).embedding)).toBeCloseTo(isZero ? 0 : 1, 12);
    }),
  );
  expect(embed(Array(8).fill(0))).toMatchObject({ norm: 0, embedding: Array(7).fill(0) });
});

test("the cosine is symmetric and within −1 and 1", () => {
  fc.assert(
    fc.property(vector, vector, (a, b) => {
      expect(compare(a, b)).toBe(compare(b, a));
      expect(Math.abs(compare(a, b))).toBeLessThanOrEqual(1);
    }),
  );
});

test("another length is normalised whole, and names say what to drop", () => {
  expect(embed([3, 4]).embedding).toEqual([0.6, 0.8]);
  expect(embed([9, 2], ["session_count_log", "x"])).toMatchObject({
    embedding: [1],
    comparison_names: ["x"],
    dim: 1,
  });
});

test("bad input is named", () => {
  expect(() => embed([1, Number.NaN])).toThrow(faultIn("vector[1]"));
  expect(() => embed([1, 2], ["x"])).toThrow(faultIn("names"));
  expect(() => compare([1, 2], [1])).toThrow(faultIn("b"));
  expect(() => compare({}, [1])).toThrow(faultIn("a.embedding"));
  expect(() => fitBaseline([history([0.1])])).toThrow(faultIn("vectors"));
});

describe.each(Object.values(CORPUS_BASELINES))("standardised against $name", (baseline) => {
  const steady = (ratio: number, last = ratio) =>
    embed(history([...Array(9).fill(ratio), last]), undefined, { baseline });

  test("a steady 5% is far from a steady 90%", () => {
    expect(compare(steady(0.05), steady(0.9))).toBeLessThan(0.3);
  });

  test.each([
    [0.05, 0.07],
    [0.05, 0.03],
    [0.9, 0.92],
    [0.9, 0.88],
  ])("%d ending in %d stays near", (ratio, last) => {
    expect(compare(steady(ratio), steady(ratio, last))).toBeGreaterThan(0.9);
  });

  test("it is not compared with a raw one", () => {
    expect(() => compare(steady(0.05), embed(history([0.05])))).toThrow(/standardised alike/);
  });
});

test("the two histories that a baseline was fitted to lie opposite each other", () => {
  const histories = [history([0.1, 0.1, 0]), history([0.5, 0.7, 0.9])];
  const baseline = fitBaseline(histories);
  const [a, b] = histories.map((vector) => embed(vector, undefined, { baseline }));
  expect(compare(a, b)).toBeCloseTo(-1, 10);
});
