import { expect, it } from "vitest";
import { describeImpact } from "../src/impact/describe-impact.ts";
import { compareEarlyOverhead, firstStarts } from "../src/impact/early-overhead.ts";

let made = 0;

/** Sessions of five exchanges. The last two are always flagged, and so is the first in `flagged` of the sessions. */
function sessions(count, flagged, start, extra = {}) {
  return Array.from({ length: count }, (_, index) => {
    const session_id = `s${made++}`;
    const verdicts = [index < flagged ? 1 : 0, 0, 0, 1, 1].map((score) => ({ score, reason: "" }));
    const observations = { friction: { version: extra.version ?? "1", verdicts } };
    const record = {
      session_id,
      source: extra.source ?? "codex",
      exchanges: verdicts.map(() => ({})),
      observations,
    };
    return {
      record,
      starts: start ? [start].flat().map((each) => ({ session_id, fresh: true, ...each })) : [],
    };
  });
}

function compare(...groups) {
  const all = groups.flat();
  return compareEarlyOverhead(
    all.map(({ record }) => record),
    firstStarts(all.flatMap(({ starts }) => starts)),
  );
}

it("never words a difference as cause without a draw", () => {
  const result = compare(sessions(100, 80), sessions(100, 10, { briefing: "given" }));
  expect(result).toEqual({
    observed: expect.objectContaining({ verdict: "lower", sessions: { a: 100, b: 100 } }),
  });
  expect(result.observed.a).toMatchObject({ flagged: 80, total: 300 });
  expect(describeImpact(result)).toEqual({ observed: expect.stringContaining("shows no cause") });
});

it("holds the trial to the sessions that were drawn, at one share", () => {
  const result = compare(
    sessions(200, 200),
    sessions(30, 30, { briefing: "empty" }),
    sessions(30, 0, { briefing: "given" }),
    sessions(20, 20, { briefing: "withheld", share: 0.9 }),
    sessions(40, 12, { briefing: "withheld", share: 0.5 }),
    sessions(40, 12, { briefing: "given", share: 0.5 }),
  );
  expect(result.observed.verdict).toBe("lower");
  expect(result.randomized).toMatchObject({
    verdict: "no clear difference",
    share: 0.5,
    sessions: { a: 40, b: 40 },
  });
  expect(describeImpact(result).randomized).toMatch(/^No clear difference.*About \d+ more sessions/);
});

it.each([
  [80, 10, "lowered"],
  [10, 80, "raised"],
])("says what the briefing did where the draw shows it", (withheld, given, verb) => {
  const result = compare(
    sessions(100, withheld, { briefing: "withheld", share: 0.5 }),
    sessions(100, given, { briefing: "given", share: 0.5 }),
  );
  expect(describeImpact(result).randomized).toContain(`The briefing ${verb}`);
});

it("compares like with like, by what a session got at its very start", () => {
  const { observed } = compare(
    sessions(7, 0, undefined, { version: "0" }),
    sessions(5, 0, undefined, { source: "chatgpt" }),
    sessions(4, 0, { briefing: "given", fresh: false }),
    sessions(2, 0, [{ briefing: "empty" }, { briefing: "given", fresh: false }]),
    sessions(1, 0, { briefing: "given" }),
  );
  expect(observed).toMatchObject({ verdict: "too little data", sessions: { a: 2, b: 1 } });
});
