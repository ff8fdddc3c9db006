import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recordSession } from "../src/intake/record.ts";
import { settleRecords } from "../src/intake/settle.ts";
import { scoreRecords } from "../src/measure/dimension.ts";
import { summarize } from "../src/measure/findings.ts";

const shouting = (version = "1") => ({
  name: "shouting",
  version,
  score: ({ exchanges }) =>
    exchanges.map(({ user }) => ({ score: user.endsWith("!") ? 1 : 0, reason: "tone" })),
});
const exchange = (minute: number, user = "go on") => ({
  id: `message-${String(minute).padStart(12, "0")}`,
  at: new Date(Date.UTC(2026, 2, 1, 9, minute)).toISOString(),
  user,
  assistant: "done",
});
const record = (session_id: string, exchanges, scorer = shouting()) =>
  recordSession({ session_id, source: "claude-code", exchanges }, { scorers: [scorer] });
const totals = (records) =>
  scoreRecords(settleRecords(records), [shouting()])[0].sessions.map(({ score }) => [
    score.session_id,
    score.total_exchanges,
  ]);

describe("settling", () => {
  test("a fork counts only its own exchanges, and a mere copy not at all, in any order", async () => {
    const shared = [exchange(0), exchange(1)];
    const records = await Promise.all([
      record("a", shared.slice(0, 1)),
      record("a", [...shared, exchange(2)]),
      record("b", [...shared, exchange(5), exchange(6)]),
      record("c", shared),
    ]);
    fc.assert(
      fc.property(fc.shuffledSubarray(records, { minLength: 4 }), (shuffled) => {
        expect(totals(shuffled)).toEqual([
          ["a", 3],
          ["b", 2],
        ]);
      }),
    );
  });

  test("a rewound copy replaces a longer, earlier one", async () => {
    const copies = [
      record("a", [exchange(0), exchange(1), exchange(2)]),
      record("a", [exchange(0), exchange(9)]),
    ];
    expect(totals(await Promise.all(copies))).toEqual([["a", 2]]);
  });

  test("short ids and equal words do not make sessions one", async () => {
    const alike = [{ id: "e1", user: "continue", assistant: "" }];
    const records = [record("b", alike), record("a", alike), record("a", [{ ...alike[0], user: "other" }])];
    expect(totals(await Promise.all(records))).toEqual([
      ["b", 1],
      ["a", 1],
      ["a", 1],
    ]);
  });
});

describe("findings", () => {
  const findingsOf = async (sessions: string[][], versionOf = (_index: number) => "1") => {
    const records = sessions.map((turns, index) =>
      record(
        `s${index}`,
        turns.map((user, turn) => exchange(index * 200 + turn, user)),
        shouting(versionOf(index)),
      ),
    );
    return summarize(scoreRecords(await Promise.all(records), [shouting()])).shouting;
  };
  const calm = Array(6).fill("fine");
  const loud = Array(6).fill("no!");

  test("the rate is pooled over exchanges, and the worst session is the costliest", async () => {
    const { rate, worst } = await findingsOf([
      ["no!"],
      [...loud, ...Array(93).fill("fine")],
      [...loud, ...calm],
    ]);
    expect(rate).toMatchObject({ flagged: 13, total: 112 });
    expect(worst[0]).toMatchObject({ session_id: "s2", quote: "no!" });
  });

  test("the cold start is early against later exchanges", async () => {
    const { cold_start } = await findingsOf(Array(20).fill(["no!", "no!", "fine", ...calm]));
    expect(cold_start).toMatchObject({ verdict: "higher", a: { rate: 0 }, b: { flagged: 40, total: 60 } });
  });

  test("no trend is claimed across scorer versions", async () => {
    const sessions = [...Array(20).fill(loud), ...Array(20).fill(calm)];
    expect((await findingsOf(sessions)).trend.verdict).toBe("improving");
    expect((await findingsOf(sessions, (index) => (index < 20 ? "0" : "1"))).trend.verdict).not.toBe(
      "improving",
    );
  });
});
