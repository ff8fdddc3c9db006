import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { repoPath } from "../../../../test/support/cli.ts";
import { databaseOf } from "../../../transcripts/test/formats/support.ts";
import { folderOf, jsonLines } from "../../../transcripts/test/support.ts";
import { analyze, loadScorer } from "../../src/index.ts";

const fixture = (path: string) => repoPath(`packages/transcripts/test/fixtures/${path}`);

/** How many exchanges count in each session. */
async function counted(...paths: string[]) {
  const { records } = await analyze(paths, { scorers: [await loadScorer("rules")] });
  return records.map(({ exchanges }) => exchanges.filter(({ via }) => via !== "machine").length);
}

test("a Codex thread's files all count, and a fork adds only its own turns", async () => {
  const rollout = (day: number, meta: object, prompts: string[]) => {
    const timestamp = `2026-03-0${day}T10:00:00Z`;
    const events = prompts.map((message) => ({
      timestamp,
      type: "event_msg",
      payload: { type: "user_message", message },
    }));
    return jsonLines([{ timestamp, type: "session_meta", payload: meta }, ...events]);
  };
  const folder = folderOf({
    "rollout-t1.jsonl": rollout(1, { id: "t1" }, ["Weigh", "Mix", "Bake"]),
    "rollout-t1_r2.jsonl": rollout(2, { id: "t1" }, ["Slice", "Serve"]),
    "rollout-t2.jsonl": rollout(3, { id: "t2", forked_from_id: "t1" }, ["Weigh", "Mix", "Steam"]),
  });
  expect(await counted(folder)).toEqual([3, 2, 1]);
});

test.each(["chatgpt", "claude-ai", "sharegpt"])("a second %s export adds nothing", async (format) => {
  const first = fixture(`${format}/conversations.json`);
  expect(await counted(first, folderOf({ "conversations-000.json": readFileSync(first) }))).toEqual([1]);
});

test("a Cursor chat that is in a transcript and in the editor's database counts once", async () => {
  const conversation = [
    { type: 1, bubbleId: "0190aaaa-0000-7000-8000-000000000001", text: "Price the rye loaf" },
    { type: 1, text: "Thanks" },
  ];
  const database = databaseOf({ cursorDiskKV: ["key, value", ["composerData:chat-1", { conversation }]] });
  expect(await counted(fixture("cursor/agent-transcripts/chat-1.jsonl"), database)).toEqual([2]);
});
