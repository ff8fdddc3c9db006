import { BRIEFING_HEADING } from "@pcse/text";
import { describe, expect, test } from "vitest";
import { defaultConfig, examineMessage, extractEvidence } from "../src/index.ts";
import { history, itemsOf, session, textsOf } from "./support/history.ts";

const freeText = async (...entries: (string | string[])[]) =>
  itemsOf(await history(...entries)).filter(({ kind }) => kind !== "preference");

describe("a rule that is marked as lasting is proposed at once", () => {
  test.each([
    ["Never touch the migrations.", "Never touch the migrations"],
    ["Fix the build. And please always use pnpm!", "Always use pnpm"],
    ["ok, from now on, put fixtures beside the test", "From now on, put fixtures beside the test"],
    ["You should never edit the vendor folder", "Never edit the vendor folder"],
    ["Can you always sign the tags?", "Always sign the tags"],
    ["Always lint and run the type checker", "Always lint and run the type checker"],
    ["Going forward, name branches after the ticket", "Going forward, name branches after the ticket"],
    ["When you rename a column, always add an alias", "When you rename a column, always add an alias"],
    ["Don't ever force-push.", "Don't ever force-push"],
    [
      "A good habit from now on would be to date each note",
      "A good habit from now on would be to date each note",
    ],
    ["We never use default exports", "We never use default exports"],
    ["Never change anything under the generated folder", "Never change anything under the generated folder"],
    ["Remember: never log card numbers", "Never log card numbers"],
    ["I never want to see emojis in commit messages", "I never want to see emojis in commit messages"],
    ["Under no circumstances should you push to main", "Under no circumstances should you push to main"],
    ["Make it a habit to run the type checker", "Make it a habit to run the type checker"],
    ["Going forward, all routes need a schema", "Going forward, all routes need a schema"],
    ["以后不要动数据库迁移文件。", "以后不要动数据库迁移文件"],
    ["好的，从现在开始，提交信息都写工单号", "从现在开始，提交信息都写工单号"],
    ["这个改完了，以后统一用 pnpm", "以后统一用 pnpm"],
    ["每次改完接口都要更新文档", "每次改完接口都要更新文档"],
    ["永远不要直接推送到主分支", "永远不要直接推送到主分支"],
  ])("%s", async (message, text) => {
    expect(await freeText(message)).toMatchObject([{ kind: "rule", status: "proposed", text }]);
  });
});

describe("what only sounds lasting is not", () => {
  test.each([
    "It always fails on the second run",
    "Never mind, leave the cache",
    "I have never seen this warning",
    "Why does it always pick the slow path?",
    "We may need a queue in the future",
    "The job never finishes",
    "If the list is empty, always return null",
    "Add a note that we could split it in the future",
    "Always the same error",
    "The list should never be empty",
    "Requests should never time out",
    "Use pnpm",
    "我说的就是这个文件",
    "我说的问题就是登录失败",
    "点了保存以后页面就白了",
    "这个接口总是超时",
    "以后再说吧",
    "每次刷新都会报错",
  ])("%s", async (message) => {
    expect(await freeText(message)).toEqual([]);
  });
});

describe("paraphrases in two sessions are one rule", () => {
  test.each([
    ["Commit on a feature branch, not main", "please do this on a feature branch"],
    ["Don't touch the migrations", "fix the query, but do not edit any migrations"],
    ["use pnpm, not npm", "I told you to use pnpm"],
    ["Write the failing test first", "Please use TDD"],
    ["Don't add emojis to commit messages", "no emoji in commit messages please"],
    ["Run the linter before you commit", "make sure you lint before committing"],
    ["You keep forgetting to update the changelog", "Doesn't CLAUDE.md tell you to update the changelog?"],
    ["You must not modify package-lock.json", "I'd rather you didn't edit package-lock.json"],
    ["One commit per ticket", "Fix both bugs. One commit per ticket, please."],
    ["I told you not to touch the lock file", "don't edit the lock file"],
    ["How many times do I have to tell you to run the linter?", "make sure you run the linter"],
    ["Why do you keep adding semicolons?", "don't add semicolons"],
    ["Migrations must not be edited", "Don't touch the migrations"],
    ["不要修改迁移文件", "别动迁移文件"],
    ["不要改数据库迁移文件", "迁移文件不要动"],
    ["用 pnpm 安装依赖", "请使用 pnpm"],
    ["提交前先跑测试", "记得提交之前运行测试"],
  ])("%s / %s", async (first, second) => {
    const rules = (await freeText(first, second)).filter(({ kind }) => kind === "rule");
    expect(rules).toMatchObject([{ times: 2, sessions: 2, project: "shop" }]);
  });

  test.each([
    ["I told you not to touch the lock file", "Don't touch the lock file"],
    ["you keep adding emojis to commits", "Stop adding emojis to commits"],
  ])("the complaint %j is worded as an instruction", async (message, text) => {
    expect(await freeText(message, message)).toMatchObject([{ text }]);
  });

  test("but ten times in one session is one incident", async () => {
    expect(await freeText(Array(10).fill("Don't touch the migrations"))).toEqual([]);
  });

  test("and rules that only look alike stay apart", async () => {
    const rules = ["Never touch the migrations", "Never touch the lockfile", "Always use tabs"];
    expect((await freeText(rules, rules)).map(({ text }) => text).sort()).toEqual(rules.toSorted());
  });

  test("the clearest wording is the text, and each quote is kept", async () => {
    const [item] = await freeText(
      "use a feature branch for the invoice export and the tax tables",
      "Let's not forget: use a feature branch",
      "Use a feature branch",
    );
    expect(item?.text).toBe("Use a feature branch");
    expect(item?.evidence.at(-1)).toMatchObject({ quote: "Use a feature branch", exchange_id: "e1" });
    expect(item?.evidence).toHaveLength(3);
  });

  test("a snippet of one's own counts, even with no cue in it", async () => {
    const messages = ["cart", "search", "login"].map(
      (part) => `Speed up the ${part}. Think hard about edge cases and hidden costs.`,
    );
    expect(await freeText(...messages)).toMatchObject([
      { text: "Think hard about edge cases and hidden costs", sessions: 3 },
    ]);
  });

  test("what is asked for this once never adds up", async () => {
    expect(await freeText("Don't run the linter this time", "don't run the linter for now")).toEqual([]);
  });
});

describe("routines", () => {
  test.each([
    ["does this need tests?", "Does this need a test?"],
    ["update the changelog", "can you update the changelog too?"],
    ["需要加测试吗？", "需要加测试吗"],
  ])("%s", async (...messages) => {
    expect(await freeText(...messages)).toMatchObject([{ kind: "routine", sessions: 2 }]);
  });

  test.each([
    "yes",
    "commit",
    "commit and push",
    "create a PR",
    "deploy to production",
    "did you push?",
    "提交吧",
    "继续",
  ])("%s is none", async (message) => expect(await freeText(message, message, message, message)).toEqual([]));

  test("the part that ships is left out", async () => {
    const message = "update the changelog, then commit and push";
    expect((await freeText(message, message)).map(({ text }) => text)).toEqual(["Update the changelog"]);
  });
});

describe("a term carries the meaning that was given", () => {
  test.each([
    [
      'When I say "the funnel", I mean the three checkout steps.',
      '"the funnel" means the three checkout steps',
    ],
    ["By warm path I mean the cached lookup", '"warm path" means the cached lookup'],
    ["FYI, LKG stands for last known good.", '"LKG" means last known good'],
    ["RC means the release candidate build", '"RC" means the release candidate build'],
    ["RC means release candidate, I told you last week", '"RC" means release candidate'],
    ["大盘指的是运营看板，我上次说过了", "“大盘”指运营看板"],
    ['We call the nightly import "the sweep"', '"the sweep" means the nightly import'],
    ["我说的“大盘”指的是运营看板", "“大盘”指运营看板"],
    ["我说的“大表”就是订单明细表", "“大表”指订单明细表"],
    ["小红点是未读提醒的简称", "“小红点”指未读提醒"],
  ])("%s", async (message, text) => {
    expect(await freeText(message)).toMatchObject([{ kind: "term", text }]);
  });

  test.each([
    "That means the cache is cold",
    "What do you mean by warm path?",
    "A 404 means it is gone",
    "我的意思是先改样式",
    "灰度指的是什么",
  ])("%s defines nothing", async (message) => expect(await freeText(message)).toEqual([]));
});

describe("only the person's own words teach", () => {
  test.each([
    "```\n# Never edit this file by hand\n```",
    "> Always use the staging bucket",
    'The guide says "Always use the staging bucket"',
    `${BRIEFING_HEADING}\n- Their rule: Never touch the migrations\n- They prefer short answers.`,
    "<system-reminder>Always use the staging bucket</system-reminder>",
    `Triage it\n${[1, 2, 3].map((step) => `${step}. Look\n${"   - Never trust the report as it stands.\n".repeat(5)}`).join("")}`,
    "You are a security reviewer for this change. Never approve without reading the diff.",
    `Read this\n${"# Part\nNever skip the audit.\n".padEnd(500, "word ").concat("\n").repeat(3)}`,
  ])("%j", async (message) => {
    expect(textsOf(await history(message, message))).toEqual([]);
  });

  test("a machine turn is passed over", async () => {
    const exchanges = [{ user: "Never touch the migrations", assistant: "", via: "machine" as const }];
    expect(await extractEvidence({ exchanges }, defaultConfig)).toEqual([]);
  });

  test("a line that an editor wrapped is read whole", async () => {
    const message =
      "Whatever else happens in this release, we must be careful. Never rename\n  exported symbols.";
    expect(await freeText(message)).toMatchObject([{ text: "Never rename exported symbols" }]);
  });

  test("the ends of a huge message are read", async () => {
    const { evidence } = await session(
      0,
      `Never skip the audit.\n${"lorem ipsum, ".repeat(50_000)}\nAlways sign tags.`,
    );
    expect(evidence.map(({ quote }) => quote)).toEqual(["Never skip the audit", "Always sign tags"]);
  });
});

describe("the gate", () => {
  const withGate = (rules: Partial<typeof defaultConfig.gateway_rules>) => ({
    ...defaultConfig,
    gateway_rules: { ...defaultConfig.gateway_rules, ...rules },
  });

  test.each([
    [`Always use the token ghp_${"a1B2".repeat(9)} for releases`, "secret"],
    ["I have ADHD, so always keep the plans short", "health"],
    ["Never schedule releases during my chemo", "health"],
    ["Always remember that I am diabetic", "health"],
    ["I'm Muslim, so never suggest pork dishes", "religion"],
    ["Always keep in mind that I voted Labour", "politics"],
    ["Never forget that I'm gay", "sexuality"],
    ["Always assume my salary is 90k", "finances"],
    ["Always fill in 078-05-1120 on the forms", "identity numbers"],
    ["我有抑郁症，以后不要催我", "health"],
    ["以后记住我的月薪是两万", "finances"],
  ])("refuses %s", async (message, reason) => {
    const examined = await examineMessage(message, defaultConfig);
    expect(examined).not.toEqual([]);
    for (const one of examined) {
      expect(one).toMatchObject({ outcome: "rejected", quote: "", reason: expect.stringContaining(reason) });
    }
    expect((await session(0, message)).evidence).toEqual([]);
  });

  test.each([
    "Always fix the health check before a release",
    "Never log the salary column",
    "Always run my health check script",
    "Never mock the cancer registry client",
    "Always treat the token as blind input",
    "以后不要改健康检查接口",
  ])("lets %s through", async (message) => {
    expect(await examineMessage(message, defaultConfig)).toContainEqual(
      expect.objectContaining({ kind: "rule", outcome: "long_term" }),
    );
  });

  test("keeps a one-off for the session", async () => {
    expect(await examineMessage("Don't use the cache this time", defaultConfig)).toMatchObject([
      { outcome: "session", reason: "it was asked for this once" },
    ]);
  });

  test("follows the configured thresholds and categories", async () => {
    const outcome = async (rules: Parameters<typeof withGate>[0]) =>
      (await examineMessage("Never mention Bluebird", withGate(rules)))[0]?.outcome;
    expect(await outcome({})).toBe("long_term");
    expect(await outcome({ thresholds: { min_confidence_long_term: 1, min_confidence_session: 0.4 } })).toBe(
      "session",
    );
    expect(await outcome({ thresholds: { min_confidence_long_term: 1, min_confidence_session: 1 } })).toBe(
      "rejected",
    );
    expect(await outcome({ sensitive_categories: ["bluebird"] })).toBe("rejected");
    const write_policy = { ...defaultConfig.gateway_rules.write_policy, reject_sensitive_by_default: false };
    expect(await outcome({ sensitive_categories: ["bluebird"], write_policy })).toBe("long_term");
  });
});
