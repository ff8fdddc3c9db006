import { compare } from "@pcse/embedding";
import { compute } from "@pcse/hash";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asksToShip } from "../../profile/src/extract/shipping.ts";
import { habitsOf, styleOf } from "../src/index.ts";
import { ADVICE, adviceFor, foldStyle, styleChanges } from "../src/internal.ts";
import { CURIOUS, recordsOf, repeat, TERSE, turns } from "./histories.ts";

const exchange = fc.record(
  {
    user: fc.oneof(
      fc.constantFrom(...[...TERSE, ...CURIOUS].map(({ user }) => user)),
      fc.string({ unit: "binary" }),
    ),
    assistant: fc.constantFrom("Done.", "Shall I go on?"),
    via: fc.constantFrom("prompt", "prompt", "queue", "machine"),
    at: fc.oneof(
      fc.integer({ min: 0, max: 9e6 }).map((time) => new Date(time).toISOString()),
      fc.constant("soon"),
    ),
    events: fc.subarray(["asked", "interrupted"]),
  },
  { requiredKeys: ["user", "assistant"] },
);
const history = fc.array(fc.record({ exchanges: fc.array(exchange, { maxLength: 12, size: "max" }) }), {
  maxLength: 12,
  size: "max",
});
const holds = (check: (sessions) => void) =>
  fc.assert(fc.property(history, check), { seed: 16, numRuns: 60 });

describe("any history", () => {
  test("gives a unit embedding, or zero with too little data, and the hash of its vector", () =>
    holds((sessions) => {
      const { embedding, vector, names, hash, traits } = styleOf(sessions);
      const isMeasured = Object.values(traits).some(({ value }) => value !== null);
      expect(Math.hypot(...embedding)).toBeCloseTo(isMeasured ? 1 : 0, 12);
      expect(compute(JSON.parse(JSON.stringify(vector)), names).hash).toBe(hash);
    }));

  test("has each value within its interval", () =>
    holds((sessions) => {
      for (const trait of Object.values(styleOf(sessions).traits)) {
        if (trait.value === null) continue;
        expect([trait.low, trait.value, trait.high].toSorted((a, b) => a - b)).toEqual([
          trait.low,
          trait.value,
          trait.high,
        ]);
      }
    }));

  test("has the same hash in any order, and with sessions in which nobody typed", () =>
    holds((sessions) => {
      const machine = { exchanges: [{ user: "Why?", assistant: "Done.", via: "machine" }] };
      expect(styleOf([machine, ...sessions.toReversed()]).hash).toBe(styleOf(sessions).hash);
    }));
});

test("a style is nearer to more of the same than to another's", () => {
  const terse = styleOf(repeat(10, TERSE));
  expect(compare(terse, styleOf(repeat(30, TERSE)))).toBeGreaterThan(0.9);
  expect(compare(terse, styleOf(repeat(10, CURIOUS)))).toBeLessThan(0.3);
});

test("it counts what the person typed, and not what they pasted", () => {
  const log = `\n\`\`\`\n${"Why did the build fail? Please see the report.\n".repeat(9)}\`\`\``;
  const { traits } = styleOf(repeat(10, turns(`fix this${log}`, "fix that")));
  expect(traits).toMatchObject({
    message_words: { value: 2 },
    pastes: { value: 0.5, place: "high" },
    asks_why: { value: 0 },
    courteous: { value: 0 },
  });
});

test("go-aheads and offers are counted among the replies that could be one", () => {
  const asking = (user: string) => ({ user, assistant: "Shall I go on?" });
  const exchanges = [
    asking("go through the list"),
    asking("好的，继续"),
    ...turns("no, stop there", "ok, and the rest?", "Yes"),
  ];
  expect(styleOf(repeat(10, exchanges)).traits).toMatchObject({
    go_aheads: { value: 0.5, count: 40 },
    takes_offers: { value: 0.5, count: 20 },
  });
});

test("a break is no wait, and a tool that logs no interruptions gives no figure for them", () => {
  const exchanges = ["09:00", "09:04", "09:08", "15:00"].map((time) => ({
    ...TERSE[0],
    at: `2030-01-01T${time}Z`,
    via: "queue",
  }));
  const of = (source: string) => styleOf(repeat(10, exchanges, { source })).traits;
  expect(of("codex")).toMatchObject({ minutes_between: { value: 4, count: 20 }, steers: { value: 1 } });
  expect(of("claude-ai").steers).toEqual({ value: null, unit: "share", place: "too little data" });
});

test.each([
  ["把登录页面的按钮改成蓝色", 1],
  ["mets le bouton de la page en bleu", 1],
  ["сделай кнопку синей", 1],
  ["rename the café button to Crème", 0],
  ["commit", 0],
])("%s is in another language: %i", (message, value) => {
  expect(styleOf(repeat(20, turns(message))).traits.other_language.value).toBe(value);
});

test("one session, however long, is too little data", () => {
  expect(styleOf([{ exchanges: Array(20).fill(TERSE).flat() }]).embedding.every((value) => value === 0)).toBe(
    true,
  );
});

test("bad input is named", () => {
  expect(() => styleOf([{ exchanges: [{ user: 1, assistant: "" }] }])).toThrow(/exchanges.*user/);
});

describe("advice", () => {
  const namesFor = (sessions) => adviceFor(styleOf(sessions)).map(({ name }) => name);

  test("fits the person, once for each subject, and waits for five sessions", () => {
    expect(namesFor(repeat(20, TERSE))).toEqual(["go_aheads", "terse", "executes"]);
    expect(namesFor(repeat(20, CURIOUS))).toEqual(["explores", "asks_why"]);
    expect(namesFor(repeat(4, Array(9).fill(CURIOUS).flat()))).toEqual([]);
    expect(habitsOf(styleOf(repeat(20, TERSE))).map(({ phrase }) => phrase)).toContain("write tersely");
  });

  test.each(Object.entries(ADVICE))("%s says nothing of committing, pushing or deploying", (_, { text }) => {
    expect(asksToShip(text(0.5))).toBe(false);
  });
});

test("a change shows over time and between projects, and sameness does not", () => {
  const { drift, by } = styleChanges(
    recordsOf([
      ...repeat(12, TERSE, { project: "shop", model: "m" }),
      ...repeat(12, CURIOUS, { project: "thesis", model: "m" }),
    ]),
  );
  expect(drift?.differences).toContainEqual({ trait: "go_aheads", unit: "share", from: 0.6667, to: 0 });
  expect(by.project).toMatchObject([{ name: "thesis", sessions: 12, cosine: drift?.cosine }]);
  expect(by.model).toEqual([]);
  expect(styleChanges(recordsOf(repeat(24, TERSE))).drift).toMatchObject({ differences: [] });
  expect(styleChanges(recordsOf(repeat(4, TERSE))).drift).toBeUndefined();
});

test("no drift is claimed across versions", () => {
  const older = recordsOf(repeat(12, TERSE)).map((record) => ({
    ...record,
    style: { ...record.style, version: "0" },
  }));
  expect(styleChanges([...older, ...recordsOf(repeat(20, CURIOUS))]).drift?.differences).toEqual([]);
});

test("a record from before styles were kept is passed over", () => {
  const records = recordsOf(repeat(10, TERSE));
  expect(foldStyle([{ exchanges: [{}, {}] }, ...records])).toEqual(foldStyle(records));
});
