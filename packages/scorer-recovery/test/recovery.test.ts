import { checkScorer } from "@pcse/types/testing";
import { expect, test } from "vitest";
import recovery from "../src/index.ts";

/** "x" is a correction, "." a clean turn and "m" a machine turn. */
const judge = (turns: string) =>
  recovery.score({
    exchanges: [...turns].map((turn) => ({
      user: "a",
      assistant: "b",
      friction: turn === "x",
      via: turn === "m" ? "machine" : "prompt",
    })),
  });

test("keeps the scorer contract", () => checkScorer(recovery));

test.each([
  [".x.x.", "00000"],
  [".xxx.", "00110"],
  [".xmx.", "00010"],
  ["xx.xx", "01001"],
])("flags only further corrections: %s", async (turns, flags) => {
  expect((await judge(turns)).map(({ score }) => score).join("")).toBe(flags);
});

test("counts resolved and open episodes on their first exchange", async () => {
  expect((await judge("xx.xm")).map(({ counts }) => counts)).toEqual([
    { episodes: 1, resolved_episodes: 1, open_episodes: 0, exchanges_to_resolve: 2, episode_corrections: 2 },
    undefined,
    undefined,
    { episodes: 1, resolved_episodes: 0, open_episodes: 1, exchanges_to_resolve: 0, episode_corrections: 1 },
    undefined,
  ]);
});

test("works from the text, and passes on friction's reason", async () => {
  const turns = ["Fix the clock", "It doesn't work", "Still broken", "Thanks"];
  const verdicts = await recovery.score({ exchanges: turns.map((user) => ({ user, assistant: "Done." })) });
  expect(verdicts[2].reason).toMatch(/^correction 2 in a row \(failure: /);
});
