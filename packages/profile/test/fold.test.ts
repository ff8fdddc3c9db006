import { describe, expect, test } from "vitest";
import { day, decided, history, itemsOf, session, textsOf } from "./support/history.ts";

const RULE = "Never touch the migrations";
const CONCISE = "STYLE.CONCISE.HIGH";
const work = Array(10).fill("Now the next page");

const activeCodes = (...input: Parameters<typeof itemsOf>) =>
  itemsOf(...input).flatMap(({ status, code }) => (status === "active" && code ? code : []));

describe("a style that is added to a task", () => {
  const TASKS = [
    "Write an email to my landlord.",
    "Draft a reply to the bank.",
    "Write a note to the school.",
  ];
  const after = (style: string, tasks = TASKS) => history(...tasks.map((task) => `${task} ${style}`));

  test.each(["Keep it short", "Make it formal", "简短一点"])(
    "is proposed as a rule in its second session: %s",
    async (style) => {
      expect(itemsOf(await after(style, TASKS.slice(2)))).toEqual([]);
      expect(itemsOf(await after(style, TASKS.slice(1)))).toMatchObject([
        { kind: "rule", status: "proposed", text: style },
      ]);
    },
  );

  test("is proposed without the word that joins it to another", async () => {
    const texts = textsOf(await after("Keep it short and don't use bullet points."));
    expect(texts.sort()).toEqual(["Don't use bullet points", "Keep it short"]);
  });

  test("teaches nothing where it is limited to that once", async () => {
    expect(itemsOf(await after("Keep it short this time."))).toEqual([]);
  });

  test("is a preference at once where it is marked as lasting", async () => {
    expect(activeCodes(await after("From now on keep it short.", TASKS.slice(2)))).toEqual([CONCISE]);
  });
});

describe("preferences", () => {
  test("one plain request holds for the next query", async () => {
    expect(activeCodes(await history("请用可视化和分步骤深入讲解 Transformer 底层机制。"))).toHaveLength(3);
  });

  test("one passing request does not outlast the work that follows", async () => {
    expect(itemsOf(await history(["Keep it brief", ...work]))).toEqual([]);
  });

  test("one that is marked as lasting, or that recurs, does", async () => {
    expect(activeCodes(await history("I always prefer short answers", work, work))).toEqual([CONCISE]);
    expect(activeCodes(await history("Keep it brief", "be concise", work, work))).toEqual([CONCISE]);
  });

  test("a habit that has stopped is only proposed", async () => {
    const sessions = await history("Keep it brief", "be concise", ...Array(30).fill("Next page"));
    expect(itemsOf(sessions, [], 70)).toMatchObject([{ code: CONCISE, status: "proposed" }]);
  });

  test("a passing request does not put out what the person accepted", async () => {
    const sessions = await history("I always prefer short answers");
    const decisions = await decided(sessions, {});
    expect(activeCodes([...sessions, await session(25, "Don't be brief")], decisions)).toEqual([CONCISE]);
  });
});

describe("a newer statement supersedes the one that it contradicts", () => {
  test.each([
    ["Always use npm", "From now on use pnpm"],
    ["Always squash commits", "Never squash commits"],
    ["Always use Docker", "Always use Podman instead of Docker"],
    ["Always use tabs", "Always use spaces for indentation"],
    ["以后用 npm", "以后统一用 pnpm"],
    ["LKG stands for last known good", "LKG stands for the lab kiosk gateway"],
    ["I always prefer short answers", "From now on I want long, detailed answers"],
  ])("%s / %s", async (older, newer) => {
    const [before] = itemsOf(await history(older));
    const items = itemsOf(await history(older, newer));
    expect(items.map(({ id }) => id)).not.toContain(before?.id);
    expect(items.flatMap(({ history = [] }) => history)).toEqual([
      { id: before?.id, text: before?.text, at: day(0) },
    ]);
  });

  test("but not one that it merely touches", async () => {
    expect(
      textsOf(await history("Always use Docker for the tests", "Never use Docker in production")),
    ).toHaveLength(2);
  });

  test("nor one of another project", async () => {
    const sessions = [
      await session(0, "Always use npm", "blog"),
      await session(2, "Always use pnpm", "shop"),
    ];
    expect(
      itemsOf(sessions)
        .map(({ project }) => project)
        .sort(),
    ).toEqual(["blog", "shop"]);
  });

  test("an accepted rule stands until its replacement is accepted", async () => {
    const sessions = await history("Always use npm");
    const [accepted] = await decided(sessions, {});
    sessions.push(await session(25, "From now on use pnpm"));
    const [old, proposal] = itemsOf(sessions, accepted && [accepted]);
    expect(old).toMatchObject({ text: "Always use npm", status: "active" });
    expect(proposal).toMatchObject({ status: "proposed", replaces: [old?.id] });

    const decisions = await decided(sessions, { id: old?.id }, { id: proposal?.id, at: day(26) });
    expect(itemsOf(sessions, decisions)).toMatchObject([{ id: proposal?.id, history: [{ id: old?.id }] }]);
  });
});

describe("fading", () => {
  test("what was said once weakens, and is gone after a year", async () => {
    const sessions = await history(RULE);
    const strength = (days: number) => itemsOf(sessions, [], days)[0]?.strength ?? 0;
    expect(strength(90)).toBeCloseTo(strength(0) / 2, 3);
    expect(itemsOf(sessions, [], 400)).toEqual([]);
  });

  test("what recurred stays on the list", async () => {
    expect(textsOf(await history(RULE, RULE), [], 1000)).toEqual([RULE]);
  });

  test("what was accepted keeps its strength", async () => {
    const sessions = await history(RULE);
    const decisions = await decided(sessions, {});
    expect(itemsOf(sessions, decisions, 1000)).toEqual(itemsOf(sessions, decisions, 21));
  });
});

test("a rule belongs to its project until it shows up in another", async () => {
  const sessions = await history(RULE, RULE);
  const decisions = await decided(sessions, {});
  expect(itemsOf(sessions, decisions)[0]?.project).toBe("shop");
  expect(itemsOf([...sessions, await session(25, RULE, "blog")], decisions)[0]).not.toHaveProperty("project");
});

test("what recurs most comes first, and what was rejected last", async () => {
  const sessions = await history([RULE, "Always sign tags"], RULE, RULE);
  expect(textsOf(sessions)).toEqual([RULE, "Always sign tags"]);
  expect(textsOf(sessions, await decided(sessions, { action: "reject" }))).toEqual([
    "Always sign tags",
    RULE,
  ]);
});
