import { expect, test } from "vitest";
import { PcseError } from "../src/index.ts";
import { checkScorer } from "../src/testing.ts";

const clean = { score: 0, reason: "clean" };
const scoring = (verdict) => ({
  name: "mine",
  version: "1",
  score: async (session) => session.exchanges.map(verdict),
});
const folding = (fold) => ({
  name: "mine",
  version: "1",
  reduce: (session) => session.exchanges.length,
  fold,
});

test("both forms of scorer pass", async () => {
  await expect(checkScorer(scoring(() => clean))).resolves.toBeUndefined();
  await expect(
    checkScorer(folding((lengths) => lengths.map((n) => Array(n).fill(clean)))),
  ).resolves.toBeUndefined();
});

let calls = 0;
test.each([
  ["has no version", { name: "mine", score: () => [] }, /version is missing/],
  ["has reduce without fold", { name: "mine", version: "1", reduce: () => 0 }, /fold is missing/],
  ["throws", scoring(() => JSON.parse("{")), /Scorer "mine" failed/],
  ["gives too few verdicts", { ...scoring(null), score: () => [] }, /"mine".*one for each exchange/],
  [
    "gives a fraction",
    scoring(() => ({ score: 0.5, reason: "" })),
    /verdicts\[0\]\.score must be 0 or 1, but is 0.5/,
  ],
  ["gives no reason", scoring(() => ({ score: 0 })), /verdicts\[0\]\.reason is missing/],
  [
    "counts NaN",
    scoring(() => ({ ...clean, counts: { n: Number.NaN } })),
    /counts\.n must be a finite number/,
  ],
  ["folds to the wrong length", folding(() => []), /one for each session/],
  ["varies", scoring(() => ({ score: 0, reason: `${calls++}` })), /other verdicts/],
  ["quotes the person", scoring(({ user }) => ({ score: 0, reason: user })), /person's text/],
  ["edits its input", scoring((exchange) => Object.assign(exchange, clean)), /changed the session/],
])("a scorer that %s fails", async (_, scorer, message) => {
  await expect(checkScorer(scorer)).rejects.toThrow(message);
});

test("an error from another copy of the package is known", () => {
  expect(PcseError.is({ [Symbol.for("pcse.error")]: true })).toBe(true);
  expect(PcseError.is(new Error("other"))).toBe(false);
});
