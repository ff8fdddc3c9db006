import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { listFiles, type Reading } from "../../../packages/transcripts/src/index.ts";
import { ReaderThread } from "../../../packages/transcripts/src/workers/reader-thread.ts";
import { zip } from "../../../packages/transcripts/test/packing.ts";
import { folderOf, jsonLines, read } from "../../../packages/transcripts/test/support.ts";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";

// Enough bytes to start a thread, and enough text to make it wait for its reader.
const sessions = Array.from({ length: 36 }, (_, index) => ({
  session_id: `s${index}`,
  exchanges: [{ user: "Go", assistant: "word ".repeat(200_000) }],
}));
const folder = folderOf({
  "a.jsonl": jsonLines(sessions.slice(0, 20)),
  "b.json": JSON.stringify(sessions[20]),
  "c.jsonl": "not a history",
  "d.jsonl": jsonLines(sessions.slice(21)),
});
const idsIn = (stdout: string) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).session_id);

test("the bundle's worker reads what the main thread reads", async () => {
  const path = join(folder, "a.jsonl");
  const entry = pathToFileURL(repoPath("apps/cli/dist/lib/read-worker.js"));
  const thread = new ReaderThread((await listFiles([path])).files, entry);
  const readings: Reading[] = [];
  for await (const batch of thread.nextFile()) readings.push(...batch);
  await thread.stop();
  expect(readings).toEqual((await read(path)).readings);
});

test("the worker reads an export and its archive as the main thread does", async () => {
  const document = JSON.stringify(sessions.slice(0, 3));
  const exports = folderOf({ "a.json": document, "b.zip": await zip({ "conversations.json": document }) });
  const { files } = await listFiles([exports]);
  const thread = new ReaderThread(files, pathToFileURL(repoPath("apps/cli/dist/lib/read-worker.js")));
  const readings: Reading[] = [];
  for (const _ of files) for await (const batch of thread.nextFile()) readings.push(...batch);
  await thread.stop();
  expect(readings.filter(({ kind }) => kind === "session")).toHaveLength(6);
  expect(readings).toEqual((await read(exports)).readings);
});

test("a large folder keeps its order, whether or not the worker can start", async () => {
  const ids = sessions.map(({ session_id }) => session_id);
  // Node 20 cannot load the worker's TypeScript, so there this thread takes over.
  expect((await read(folder)).sessions.map(({ session_id }) => session_id)).toEqual(ids);

  const { stdout, stderr } = scratchCli().pcse(["sessions", folder]);
  expect(idsIn(stdout)).toEqual(ids);
  expect(stderr).toContain("c.jsonl: it is in no known format");
});

test("standard input takes an archive too", async () => {
  const input = await zip({ "a.jsonl": jsonLines(sessions.slice(0, 2)) });
  expect(idsIn(scratchCli().pcse(["sessions", "-"], { input }).stdout)).toEqual(["s0", "s1"]);
});
