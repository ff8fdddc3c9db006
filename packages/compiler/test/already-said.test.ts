import { defaultConfig } from "@pcse/profile";
import type { ProfileItem } from "@pcse/types";
import { expect, it } from "vitest";
import { createCompiler } from "../src/index.ts";
import { preference, rule } from "./items.ts";

const briefing = (item: ProfileItem, alreadySaid = "") =>
  createCompiler([item], defaultConfig).compile({ alreadySaid }).text;

it.each([
  ["Never touch the migrations", "# Rules\r\n\r\n- **Never** touch the migrations."],
  ["Never touch the migrations", "Do not modify files in the `migrations/` directory."],
  ["Don't edit the migrations", "Migrations must not be edited."],
  ["Don't edit the migrations", "Editing migrations is forbidden."],
  ["Never touch the migrations", "## Never\n- edit migrations"],
  ["Clean up merged branches", "Delete the branch after merging."],
  ["Run the tests before you commit", "Rode os testes antes do commit."],
  ["Use pnpm, not npm", "Always use pnpm."],
  ["Use pnpm, not npm", "We use pnpm instead of npm."],
  ["Commit on a feature branch", "All commits go on feature branches, never on main."],
  ["always run the linter before committing", "Run lint prior to each commit."],
  ["不要动迁移文件", "禁止修改迁移文件。"],
  ["Never deploy to prod on a Friday", "Do not deploy to production on Fridays."],
  ["Add a test for each fix", "Add tests for what you fixed."],
  ["Never force-push a PR", "Do not force push pull requests."],
])("leaves out %j where the file says %j", (text, file) => {
  expect(briefing(rule(text), file)).toBe("");
});

it.each([
  ["Never touch the migrations", "Always update the migrations."],
  ["Never touch the migrations", "Never touch the lockfile. Migrations live in db/."],
  ["Use pnpm, not npm", "Use npm, not pnpm."],
  ["Use mocks", "Don't:\n- use mocks"],
  ["Run the linter after every commit", "Run the linter before every commit."],
  ["Use tabs in Python files", "Use spaces in Python files."],
  ["Run the linter before every commit", "Run the linter after every commit."],
  ["Keep lines under 100 characters", "Keep lines under 80 characters."],
  ["Use single quotes in TypeScript files", "Use double quotes in TypeScript files."],
  ["Use pnpm. Never force push.", "Use pnpm."],
  ["Run tests, never push", "Run tests."],
  ["不要动迁移文件", "记得修改迁移文件。"],
])("keeps %j where the file says %j", (text, file) => {
  expect(briefing(rule(text), file)).toContain(text);
});

it("knows a preference in other words, and its opposite", () => {
  const short = preference("STYLE.CONCISE.HIGH");
  for (const file of ["- Be concise.", "The user prefers brief replies.", "回答要简短"])
    expect(briefing(short, file)).toBe("");
  for (const file of ["Don't be brief.", "Keep functions short."]) expect(briefing(short, file)).not.toBe("");
});

it("does not count an earlier briefing that was saved into the file", () => {
  const item = rule("Never touch the migrations");
  expect(briefing(item, `# Notes\n${briefing(item)}\n`)).toBe(briefing(item));
});
