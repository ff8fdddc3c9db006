import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { conformance, faultIn, seriesNamed } from "../../../test/support/conformance.ts";
import { toDecimal } from "../../types/src/internal.ts";
import { buildVector } from "../../vector/src/index.ts";
import { compute, diff, verify } from "../src/index.ts";

const vector = fc.array(
  fc.integer({ min: -2e9, max: 2e9 }).map((n) => n / 1e9),
  { minLength: 8, maxLength: 8 },
);
const dimension = fc.nat(7);

test.each(conformance.series)(
  "$name gives the original's hash, from its scores",
  ({ sessions, canonical, hash }) => {
    expect(compute(buildVector(sessions))).toMatchObject({ canonical, hash, precision: 10, version: 1 });
  },
);

test("the hash is node:crypto's SHA-256 of the canonical text, every time", () => {
  fc.assert(
    fc.property(vector, (values) => {
      expect(compute(values).hash).toBe(
        createHash("sha256")
          .update(compute([...values]).canonical)
          .digest("hex"),
      );
    }),
  );
});

test("the hash changes exactly when a dimension's 10-decimal text does", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(vector, dimension, fc.integer({ min: -12, max: 12 }), (values, index, steps) => {
      const moved = values.with(index, values[index] + steps * 1e-11);
      const textChanged = toDecimal(values[index], 10) !== toDecimal(moved[index], 10);
      outcomes.add(textChanged);
      expect(compute(values).hash !== compute(moved).hash).toBe(textChanged);
      expect(diff(values, moved).changed_dims).toHaveLength(textChanged ? 1 : 0);
    }),
  );
  expect(outcomes.size).toBe(2);
});

test("diff refuses an altered record, on either side", () => {
  fc.assert(
    fc.property(vector, dimension, (values, index) => {
      const record = compute(values);
      const alterations = [
        { vector: values.with(index, values[index] + 1e-6) },
        { names: record.names.with(index, "other") },
        { hash: compute(values.with(index, 3)).hash },
        { canonical: `${record.canonical} ` },
        { precision: 9 },
      ];
      for (const alteration of alterations) {
        const refusal = expect.objectContaining({ code: "altered" });
        expect(() => diff({ ...record, ...alteration }, record)).toThrow(refusal);
        expect(() => diff(record, { ...record, ...alteration })).toThrow(refusal);
      }
    }),
  );
});

test("one flip changes six dimensions", () => {
  const result = diff(seriesNamed("improving").vector, seriesNamed("improving-one-flip").vector);
  expect(result).toMatchObject({ match: false, schema_match: true });
  expect(result.changed_dims).toHaveLength(6);
  expect(result.changed_dims.at(-1)).toEqual({ name: "latest_score", from: 1, to: 0.8, delta: 0.8 - 1 });
});

test("other names are another schema", () => {
  expect(diff(compute([1], ["a"]), compute([2], ["b"]))).toMatchObject({
    schema_match: false,
    changed_dims: [],
  });
});

test("names sort by code point and are written in ASCII", () => {
  const { canonical } = compute([1, 2, 3, 4], ["😀", "\uff5e", "9", "10"]);
  expect(canonical).toContain(
    '{"10":"4.0000000000","9":"3.0000000000","\\uff5e":"2.0000000000","\\ud83d\\ude00":"1.0',
  );
});

test("a record with a negative zero survives JSON", () => {
  const record = compute([-0, 0], ["a", "b"]);
  expect(verify(JSON.parse(JSON.stringify(record))).hash).toBe(record.hash);
});

test("bad input is named", () => {
  expect(() => compute([1, 2, 3])).toThrow(faultIn("vector"));
  expect(() => compute([Number.POSITIVE_INFINITY], ["x"])).toThrow(faultIn("vector[0]"));
  expect(() => compute([1, 2], ["x", "x"])).toThrow(faultIn("names"));
  expect(() => diff({ hash: "00" }, [1])).toThrow(faultIn("a.vector"));
});
