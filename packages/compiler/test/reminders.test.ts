import { estimateTokens } from "@pcse/text";
import { expect, it } from "vitest";
import { chooseReminders } from "../src/reminders/choose.ts";
import { cuesOf } from "../src/reminders/cues.ts";

const index = (texts, kind = "rule") => texts.map((text) => ({ line: text, cues: cuesOf({ kind, text }) }));
const RULES = {
  dates: "Use dayjs for dates, never moment",
  commits: "Write commit messages in the imperative",
  drafts: "Open new pull requests as drafts",
  packages: "Use pnpm, never npm",
  rollback: "Give every migration a rollback",
  ship: '"ship it" means run the linter, commit and push',
  colours: "Nunca use cores fixas, sempre as do tema",
  comments: "注释一律用英文",
};
const rules = index(Object.values(RULES));
const choose = (prompt, isKnown = () => false) =>
  chooseReminders(prompt, rules, isKnown).map(({ line }) => line);

it.each([
  ["Now sort the orders by date", "dates"],
  ["ok, commit this", "commits"],
  ["提交代码", "commits"],
  ["create a PR", "drafts"],
  ["install lodash", "packages"],
  ["Add a migration for the orders table", "rollback"],
  ["Looks good, ship it!", "ship"],
  ["Troque as cores", "colours"],
  ["给这个函数加注释", "comments"],
])("%j calls for the rule on %s", (prompt, name) => {
  expect(choose(prompt)).toEqual([RULES[name]]);
});

it.each([
  "",
  "yes",
  "Nunca abre, sempre falha",
  "Make the header blue",
  "We never use that, so write a new one",
  "Why does the cart page flicker since the last commit on a slow phone?",
  "What will it cost to ship items abroad?",
  "See https://example.com/pull/requests/drafts and src/migration/dayjs/cart.ts",
  "Why?\n```\ncommit the migration with pnpm\n```",
  "constructor toString __proto__",
])("%j calls for none", (prompt) => {
  expect(choose(prompt)).toEqual([]);
});

it.each([
  ["No, don't use npm", ["packages"]],
  ["Why did you format that date by hand?", ["dates"]],
  ["Why did you use moment again?", ["dates"]],
  ["No. Use dayjs.", ["dates"]],
  ["No, go ahead and commit", []],
  ["Don't use npm", ["packages"]],
  ["You forgot the rollback", ["rollback"]],
  ["不对，注释要用英文", ["comments"]],
  ["No, the other button", []],
  ["No need for a rollback here", []],
  ["Add a migration", []],
])("of rules that the session has, %j brings back %j", (prompt, names) => {
  expect(choose(prompt, () => true)).toEqual(names.map((name) => RULES[name]));
});

it("gives three rules at most, within its budget", () => {
  const many = (tail) => index(Array.from({ length: 20 }, (_, at) => `Sign commit ${at} ${tail}`));
  expect(chooseReminders("commit", many(""), () => false)).toHaveLength(3);
  const long = chooseReminders("commit", many("if it is ".repeat(22)), () => false);
  expect(long).toHaveLength(2);
  expect(estimateTokens(long.map(({ line }) => line).join("\n"))).toBeLessThanOrEqual(120);
});

it("finds the request at the end of a long paste", () => {
  expect(choose(`${"    at run (/srv/shop/cart.js:10:5)\n".repeat(50_000)}\nFix it and commit`)).toEqual([
    RULES.commits,
  ]);
});
