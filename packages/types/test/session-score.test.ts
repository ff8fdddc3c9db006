import * as fc from "fast-check";
import { expect, test } from "vitest";
import { conformance, faultIn } from "../../../test/support/conformance.ts";
import { tallyVerdicts } from "../src/index.ts";
import { toDecimal } from "../src/internal.ts";

const tally = (flagged: number, total: number, n?: number) =>
  tallyVerdicts(
    Array.from({ length: total }, () => ({})),
    Array.from({ length: total }, (_, index) => ({ score: index < flagged ? 1 : 0, reason: "" })),
    n,
  );

test.each(conformance.fixed10)("$value is written $text", ({ value, text }) => {
  expect(toDecimal(value, 10)).toBe(text);
});

test("decimals agree with toFixed wherever there is no tie", () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1e20, noNaN: true }), (value) => {
      fc.pre(!/^50*$/.test(value.toFixed(100).slice(-90)));
      expect(toDecimal(value, 10)).toBe(value.toFixed(10));
    }),
  );
  expect(toDecimal(1e21, 1)).toBe("1000000000000000000000.0");
});

test.each(conformance.series)("the session scores of $name are the original's", ({ counts, sessions }) => {
  expect(counts.map(([flagged, total]) => tally(flagged, total))).toMatchObject(sessions);
});

test("ties round to even", () => {
  expect(tally(1, 32)).toMatchObject({ ratio: 0.0312, per_n_rate: 0.3125, session_score: 0.9688, n: 10 });
});

test("a session without exchanges has no overhead", () => {
  expect(tally(0, 0)).toMatchObject({ ratio: 0, session_score: 1, total_exchanges: 0 });
});

test("machine turns are dropped, and a missing id is ?", () => {
  const flagged = { score: 1, reason: "x" } as const;
  expect(tallyVerdicts([{ id: "m", via: "machine" }, {}], [flagged, flagged]).per_exchange).toEqual([
    { id: "?", ...flagged },
  ]);
});

test("bad arguments are named", () => {
  expect(() => tally(1, 2, 0)).toThrow(faultIn("n"));
  expect(() => tallyVerdicts([{}], [])).toThrow(faultIn("verdicts"));
});
