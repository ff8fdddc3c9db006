import type { Session } from "@pcse/types";
import { expect, test } from "vitest";
import { recordSession } from "../src/intake/record.ts";
import { settleRecords } from "../src/intake/settle.ts";

const MADE_ID = "0123456789abcdef";

/** A session whose prompts come ten minutes apart. */
const chat = (source: string, session_id: string, prompts: string[], time = "09:00:20"): Session => {
  const start = Date.parse(`2026-03-02T${time}Z`);
  const exchanges = prompts.map((user, index) => ({
    user,
    assistant: "A",
    at: new Date(start + index * 600_000).toISOString(),
  }));
  return { source, session_id, exchanges };
};

async function settled(...sessions: Session[]) {
  const records = await Promise.all(sessions.map((session) => recordSession(session, { scorers: [] })));
  const typedIn = (given: typeof records) =>
    settleRecords(given).map(
      ({ source, exchanges }) => `${source} ${exchanges.filter(({ via }) => via !== "machine").length}`,
    );
  expect(typedIn(records.toReversed())).toEqual(typedIn(records));
  return typedIn(records);
}

test("SpecStory's copy gives way to the tool's own record, unless it alone has the chat's end", async () => {
  const copy = chat("specstory", "s1", ["One", "Two"]);
  expect(await settled(copy, chat("codex", "s1", ["One", "Two"]))).toEqual(["codex 2"]);
  expect(await settled(copy, chat("codex", "s1", ["One"]))).toEqual(["specstory 2"]);
  expect(await settled(copy, chat("codex", "s2", ["One", "Two"]))).toEqual(["codex 2", "specstory 2"]);
});

test("a copy with no id is known by its first prompt and its start, in any time zone", async () => {
  const own = chat("cursor", "c1", ["Bake it", "Two"]);
  expect(await settled(own, chat("specstory", MADE_ID, ["Bake  it", "Two"], "14:30:00"))).toEqual([
    "cursor 2",
  ]);
  expect(await settled(own, chat("specstory", MADE_ID, ["Bake it"], "09:07:00"))).toHaveLength(2);
  expect(await settled(own, chat("specstory", MADE_ID, ["Knead it"]))).toHaveLength(2);
});

test("of one chat saved under two names, the longer stays", async () => {
  const short = chat("specstory", MADE_ID, ["One"], "10:00:00");
  expect(await settled(short, chat("specstory", "s1", ["One", "Two"]))).toEqual(["specstory 2"]);
});

test("an opencode fork counts only what was typed after it began", async () => {
  const fork = { ...chat("opencode", "ses_2", ["One", "Other"]), started_at: "2026-03-02T09:05:00.000Z" };
  expect(await settled(fork, chat("opencode", "ses_1", ["One"]))).toEqual(["opencode 1", "opencode 1"]);
});
