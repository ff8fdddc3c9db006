import { describe, expect, test } from "vitest";
import { SENTENCE } from "../../classifier/src/weights/sentence.generated.ts";
import { asksToShip, permitsShipping } from "../src/extract/shipping.ts";
import { THEMES } from "../src/fold/theme-texts.ts";
import { decided, history, itemsOf, session, textsOf } from "./support/history.ts";

const REUSE = THEMES.get("reuse")?.text;
const HINTS = [
  "don't we already have a helper for parsing dates?",
  "that code is duplicated in the two importers",
  "isn't there a library that does this?",
];
const MORE_HINTS = [
  "why did you write a new retry function when we have one",
  "can you reuse the existing table component",
  "this logic is now repeated in three places",
];
const later = (messages: string[], project?: string) =>
  Promise.all(messages.map((message, index) => session(22 + 2 * index, message, project)));

test("each of the network's themes has a text, and none gives leave to ship", () => {
  expect([...THEMES.keys()].sort()).toEqual(SENTENCE.themes);
  const ships = ({ kind, text }: { kind: string; text: string }) =>
    kind === "routine" ? asksToShip(text) : permitsShipping(text);
  expect([...THEMES.values()].filter(ships)).toEqual([]);
});

describe("remarks that share a theme", () => {
  test("make one item in the theme's words, with a quote to show for it", async () => {
    const items = itemsOf(await history(...HINTS));
    expect(items).toMatchObject([{ text: REUSE, status: "proposed", sessions: 3, project: "shop" }]);
    expect(items[0]?.evidence.filter(({ best }) => best)).toHaveLength(1);
  });

  test("are a rule where the theme is one, though they sound like a follow-up", async () => {
    const message = "commit on a feature branch";
    expect(itemsOf(await history(message, message))).toMatchObject([{ kind: "rule" }]);
  });

  test("do not count under another theme's like words", async () => {
    const sessions = await history(
      "does this need tests?",
      "does this need tests?",
      "Three tests are failing now",
    );
    expect(itemsOf(sessions)).toMatchObject([{ text: "Does this need tests?", times: 2 }]);
  });

  test("need three sessions", async () => {
    expect(textsOf(await history(HINTS.slice(0, 2), HINTS.slice(2)))).toEqual([]);
  });

  test("take the theme's words in place of some that need their context", async () => {
    expect(textsOf(await history("no code", "no code yet, just tell me", "No code.", "no code"))).toEqual([
      THEMES.get("discuss-first")?.text,
    ]);
  });

  const RULE = "Always run `make check` before you commit";

  test("count under a rule in the person's own words", async () => {
    expect(itemsOf(await history(RULE, "lint is failing again, did you run it?"))).toMatchObject([
      { text: RULE, sessions: 2 },
    ]);
  });

  test("but do not carry that rule into another project", async () => {
    const sessions = [
      ...(await history(RULE)),
      ...(await later(["lint is failing, did you run it?"], "blog")),
    ];
    expect(itemsOf(sessions)).toMatchObject([{ text: RULE, sessions: 1, project: "shop" }]);
  });

  test("leave two lasting rules apart", async () => {
    const rules = [RULE, "Never call a task done until the browser tests pass"];
    const mined = itemsOf(await history(...rules)).filter(({ kind }) => kind !== "preference");
    expect(mined.map(({ text }) => text).sort()).toEqual(rules);
  });
});

describe("a decision on a theme's item holds for later hints", () => {
  test.each([
    ["accept", [{ text: REUSE, status: "active", sessions: 6 }]],
    ["reject", [{ text: REUSE, status: "rejected" }]],
    ["forget", []],
  ] as const)("%s", async (action, expected) => {
    const sessions = await history(...HINTS);
    const decisions = await decided(sessions, { action });
    expect(itemsOf([...sessions, ...(await later(MORE_HINTS))], decisions)).toMatchObject(expected);
  });
});

test.each(["accept", "helpful"] as const)("%s changes no item's count", async (action) => {
  const sessions = await history(
    "Write the failing test first",
    "add a test for the coupon code",
    "Add a test",
    "does this need a test?",
    "Always add a regression test for a bug fix",
    "the test for the cart should use a fixture",
    "update the changelog",
    "can you update the changelog and the tests?",
    "Update the changelog",
    "run the tests",
  );
  const counts = (items: ReturnType<typeof itemsOf>) => new Map(items.map(({ id, times }) => [id, times]));
  const before = itemsOf(sessions);
  expect(before.length).toBeGreaterThan(1);
  for (const { id } of before) {
    expect(counts(itemsOf(sessions, await decided(sessions, { action, id })))).toEqual(counts(before));
  }
});
