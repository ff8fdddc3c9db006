import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { recordSession } from "../../../packages/core/src/measure/record.ts";
import { RecordPool } from "../../../packages/core/src/measure/record-pool.ts";
import { RecordThread } from "../../../packages/core/src/measure/record-thread.ts";
import { builtInScorers } from "../../../packages/core/src/measure/scorers.ts";
import { defaultConfig } from "../../../packages/profile/src/index.ts";
import { folderOf, jsonLines } from "../../../packages/transcripts/test/support.ts";
import type { SessionRecord } from "../../../packages/types/src/index.ts";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";

const TURNS = [
  { user: "Tidy the parser", assistant: "Which parser do you mean?" },
  { user: "No, that is wrong. Always run the linter before you commit.", assistant: "Sorry. Fixed." },
  { user: "以后回答请简短一些。", assistant: "好的。" },
];
const sessions = Array.from({ length: 400 }, (_, index) => ({
  session_id: `s${index}`,
  exchanges: Array.from(
    { length: 3 + (index % 9) },
    (_, turn) => TURNS[(index + turn * turn) % 3] ?? [],
  ).flat(),
}));
const recording = { scorers: await builtInScorers(), config: defaultConfig };

test("the bundle's worker makes the records that the main thread makes", async () => {
  const entry = pathToFileURL(repoPath("apps/cli/dist/lib/record-worker.js"));
  const thread = new RecordThread(
    recording.scorers.map(({ name }) => name),
    defaultConfig,
    entry,
  );
  const some = sessions.slice(0, 9);
  const records: SessionRecord[] = [];
  for (const session of some) thread.send({ session, deliver: (record) => records.push(record) });
  await vi.waitUntil(() => {
    thread.collect();
    return thread.jobs.length === 0;
  }, 60_000);
  await thread.stop();
  expect(records).toEqual(await Promise.all(some.map((session) => recordSession(session, recording))));
});

test("a pool fills every place in order, even if its worker cannot load", async () => {
  const pool = new RecordPool(recording);
  const records: SessionRecord[] = [];
  for (const session of sessions) await pool.add(session, records);
  await pool.close();
  expect(Array.from(records, (record) => record?.session_id)).toEqual(
    sessions.map(({ session_id }) => session_id),
  );
});

test("a long history gives the state that one thread gives", () => {
  const folder = folderOf({
    "history.jsonl": jsonLines(sessions),
    // A plug-in keeps all the scoring on the main thread.
    "calm.mjs": `export default { name: "calm", version: "1", score: (s) => s.exchanges.map(() => ({ score: 0, reason: "calm" })) };`,
  });
  const friction = (...args: string[]) =>
    scratchCli()
      .pcse(["run", join(folder, "history.jsonl"), "--json", "--scorer", "friction", ...args])
      .json().dimensions.friction;
  expect(friction()).toEqual(friction("--scorer", join(folder, "calm.mjs")));
});
