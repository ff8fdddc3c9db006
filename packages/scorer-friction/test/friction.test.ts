import { checkScorer } from "@pcse/types/testing";
import { describe, expect, test } from "vitest";
import friction from "../src/index.ts";

const session = (user: string, before = "I set up the importer.") => ({
  exchanges: [
    { user: "Set up the importer", assistant: before },
    { user, assistant: "OK." },
  ],
});
const judge = async (user: string, before?: string) => (await friction.score(session(user, before)))[1];

test("keeps the scorer contract", () => checkScorer(friction));

test.each([
  ["misread", "No, I told you to read the XML feed"],
  ["misread", "No, use the first sheet"],
  ["misread", "Why did you rename my columns?"],
  ["misread", "THAT’S NOT WHAT I WANTED"],
  ["misread", "不对，我要的是 XML"],
  ["misread", "你理解錯了"],
  ["failure", "The import still fails with the same error"],
  ["failure", "it doesn't work"],
  ["failure", "导入还是报错"],
  ["misread", "no, no es lo que te pedí"],
  ["failure", "インポートがまだ失敗します"],
  ["failure", "가져오기가 여전히 실패해요"],
  ["failure", "импорт всё равно падает"],
])("%s: %s", async (kind, user) => {
  expect(await judge(user)).toMatchObject({ score: 1, reason: expect.stringMatching(`^${kind}: `) });
});

test.each([
  "Thanks, now add a progress bar",
  "Add a test for the error case",
  "How does it handle dates?",
  "zorble the thing",
  "Now deploy build 0",
  "很好，再加个进度条",
  "Merci, ajoute une barre de progression",
])("no friction: %s", async (user) => expect((await judge(user)).score).toBe(0));

test('"no" is a correction after a statement, and an answer after a question', async () => {
  expect((await judge("No, not every sheet")).score).toBe(1);
  expect((await judge("No, not every sheet", "Should I read every sheet?")).score).toBe(0);
});

test("a reason names the cue and its place", async () => {
  expect((await judge("Thanks. But I told you to skip the header row.")).reason).toContain(
    "restates the request (sentence 2)",
  );
});

test("a label overrides the model, and a bad one is named", async () => {
  const { exchanges } = session("That is wrong");
  expect((await friction.score({ exchanges: [{ ...exchanges[1], friction: false }] }))[0].reason).toBe(
    "explicit_label",
  );
  await expect(friction.score({ exchanges: [{ ...exchanges[1], friction: "yes" }] })).rejects.toThrow(
    "exchanges[0].friction",
  );
});

test("a session that was changed in place is judged anew", async () => {
  const live = session("Thanks, now add a progress bar");
  (await friction.score(live))[1].score = 1;
  expect((await friction.score(live))[1].score).toBe(0);
  live.exchanges[1].user = "That's not what I asked for";
  expect((await friction.score(live))[1].score).toBe(1);
  live.exchanges.push({ user: "ok", assistant: "" });
  expect(await friction.score(live)).toEqual(await friction.score(structuredClone(live)));
});

const scoreAfter = async (before: string, user: string, assistant: string) =>
  (
    await friction.score({
      exchanges: [
        { user: "Set up the importer", assistant: before },
        { user, assistant },
      ],
    })
  )[1].score;

describe.each(["", "OK."])("with the reply %j", (reply) => {
  test.each(["No.", "no, just the module", "No, only the parser", "不用", "option 2"])(
    "an answer to a question is no friction: %s",
    async (user) => expect(await scoreAfter("Should I convert the whole project?", user, reply)).toBe(0),
  );

  test.each(["No, I told you to use pnpm", "still failing", "不对，我要的是按周汇总"])(
    "a plain correction is friction, also after an offer: %s",
    async (user) => {
      expect(await scoreAfter("I installed it with npm.", user, reply)).toBe(1);
      expect(await scoreAfter("Done. Want me to commit?", user, reply)).toBe(1);
    },
  );

  test.each(["Don't forget the docs", "no errors, thanks", "can you also handle timeouts?"])(
    "a next step is no friction: %s",
    async (user) => expect(await scoreAfter("I installed it with npm.", user, reply)).toBe(0),
  );

  test.each([
    "The importer crashes on empty files",
    "The checkout page is broken",
    "my app doesn't start",
    "上传图片一直失败",
  ])("a bug that opens a session is no friction: %s", async (user) => {
    expect((await friction.score({ exchanges: [{ user, assistant: reply }] }))[0].score).toBe(0);
  });
});
