import { describe, expect, test } from "vitest";
import { decided, history, itemsOf, session, textsOf } from "./support/history.ts";

const thrice = async (message: string) => textsOf(await history(message, message, message));

describe("the text of an item is a whole instruction", () => {
  test.each([
    ["switch to main, pull, then make a new branch", "Switch to main, pull, then make a new branch"],
    ["commit on a feature branch", "Commit on a feature branch"],
    ["Always use pnpm, never npm", "Always use pnpm, never npm"],
    ["Always work in a worktree, never on main", "Always work in a worktree, never on main"],
    ["write the **failing** test first\\", "Write the failing test first"],
    ["If a check fails, stop and ask me", "If a check fails, stop and ask me"],
    ["use mocks, but never for the database", "Use mocks, but never for the database"],
    ["don't stash and switch branches", "Don't stash and switch branches"],
    ["Never force push, unless it is your own branch", "Never force push, unless it is your own branch"],
    ["Rename the column, and please don't edit old migrations", "Don't edit old migrations"],
  ])("%s", async (message, text) => expect(await thrice(message)).toEqual([text]));

  test("an item under a heading that negates it is never taken alone", async () => {
    expect(await thrice("Never:\n- squash commits\n- use mocks")).toEqual([]);
  });

  test.each([
    "don't do that again",
    "use the other one",
    "follow the checklist at",
    "The console has a warning:\nDon't paste code that you don't understand.",
    "The page shows this. Do not use this server in a production deployment.",
    "make sure the banner is blue",
  ])("%j is no rule", async (message) => expect(await thrice(message)).toEqual([]));
});

describe("wordings are grouped by meaning", () => {
  test.each([
    ["Always write the commit messages in English", "commit descriptions should be in english"],
    ["Run the tests before you commit", "Führe die Tests vor dem Commit aus"],
  ])("%s / %s", async (...messages) => {
    expect(itemsOf(await history(...messages))).toMatchObject([{ sessions: 2 }]);
  });

  test.each([
    ["Squash the commits", "Don't squash the commits"],
    ["Use npm, not pnpm", "Use pnpm, not npm"],
    ["Don't edit the frontend config", "Don't edit the backend config"],
    ["Indent with tabs", "Indent with spaces"],
    ["Run the linter before each commit", "Run the linter after each commit"],
  ])("but %j is no repeat of %j", async (...messages) => {
    expect(itemsOf(await history(...messages))).toEqual([]);
  });

  test("a later paraphrase counts under the rule that was accepted", async () => {
    const decisions = await decided([], { action: "add", text: "Run the tests before you commit" });
    const later = [await session(22, "Führe die Tests vor dem Commit aus")];
    expect(itemsOf(later, decisions)).toMatchObject([{ status: "active", times: 1 }]);
  });
});

test("a rule that was said as a correction outranks one that was not", async () => {
  const rules = ["Don't touch the migrations", "Don't touch the lock file"];
  const sessions = await history(rules, rules);
  for (const [index, rule] of rules.entries()) {
    const verdicts = [0, 1, 2].map((exchange) => ({ score: exchange === index + 1 ? 1 : 0, reason: "" }));
    const corrected = sessions.map((record) => ({
      ...record,
      observations: { friction: { version: "1", verdicts } },
    }));
    expect(textsOf(corrected)[0]).toBe(rule);
  }
});
