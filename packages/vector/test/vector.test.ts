import * as fc from "fast-check";
import { expect, test } from "vitest";
import { conformance, expectClose, faultIn } from "../../../test/support/conformance.ts";
import { buildVector } from "../src/index.ts";

const score = fc
  .double({ min: 0, max: 1, noNaN: true })
  .map((ratio) => ({ ratio, session_score: 1 - ratio }));

test.each(conformance.series)("$name gives the original's vector", ({ sessions, vector }) => {
  expectClose(buildVector(sessions).vector, vector);
});

test("the same scores give the same finite vector, and the labels match it", () => {
  fc.assert(
    fc.property(fc.array(score), (sessions) => {
      const result = buildVector(sessions);
      expect(buildVector(structuredClone(sessions))).toEqual(result);
      expect(Object.values(result.labels)).toEqual(result.vector);
      expect(result.vector.filter(Number.isFinite)).toHaveLength(8);
    }),
  );
});

test("a very long history does not overflow the stack", () => {
  const { labels } = buildVector(Array(200_000).fill({ ratio: 0.25, session_score: 0.75 }));
  expect(labels).toMatchObject({ volatility_range: 0, mean_score: 0.75 });
});

test.each([
  [[{ ratio: Number.NaN, session_score: 1 }], "sessions[0].ratio"],
  [[{ ratio: 1.2, session_score: 0 }], "sessions[0].ratio"],
  [[{ ratio: 0, session_score: Number.POSITIVE_INFINITY }], "sessions[0].session_score"],
  [[{ ratio: 0, session_score: 1 }, { ratio: 0 }], "sessions[1].session_score"],
  [[null], "sessions[0]"],
  [undefined, "sessions"],
])("%j is refused by name", (sessions, field) => {
  expect(() => buildVector(sessions)).toThrow(faultIn(field));
});
