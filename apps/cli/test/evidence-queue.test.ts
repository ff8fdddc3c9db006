import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { beforeEach, expect, test, vi } from "vitest";
import { EvidenceQueue } from "../../../packages/core/src/intake/evidence-queue.ts";
import { recordSession, recordWithoutEvidence } from "../../../packages/core/src/intake/record.ts";
import { defaultConfig, extractEvidence } from "../../../packages/profile/src/index.ts";
import { repoPath } from "../../../test/support/cli.ts";

vi.mock("../../../packages/profile/src/extract/evidence.ts", { spy: true });

const TURNS = [
  { user: "Tidy the parser", assistant: "Which parser do you mean?" },
  { user: "No, that is wrong. Always run the linter before you commit.", assistant: "Sorry. Fixed." },
  { user: "以后回答请简短一些。", assistant: "好的。" },
  { user: "Never push to main.", assistant: "", via: "machine" as const },
  { user: `\`\`\`\n${"a long log\n".repeat(10_000)}`, assistant: "I see." },
];
// Enough to start the thread, and then to fill the queue.
const sessions = Array.from({ length: 90 }, (_, index) => ({
  exchanges: Array.from(
    { length: 3 + (index % 4) },
    (_, turn) => TURNS[(index + turn * turn) % 5] ?? [],
  ).flat(),
}));
const recording = { scorers: [], config: defaultConfig };
const expected = await Promise.all(sessions.map((session) => recordSession(session, recording)));

async function recordsBy(worker: string) {
  const queue = new EvidenceQueue(defaultConfig, pathToFileURL(repoPath(`apps/cli/dist/lib/${worker}`)));
  const records = [];
  for (const session of sessions) {
    const record = await recordWithoutEvidence(session, recording);
    await queue.add(session, record);
    records.push(record);
  }
  await queue.close();
  return records;
}

beforeEach(() => {
  vi.mocked(extractEvidence).mockClear();
});

test.runIf(availableParallelism() > 1)(
  "the bundle's worker finds the evidence that the main thread finds",
  async () => {
    expect(await recordsBy("evidence-worker.js")).toEqual(expected);
    expect(extractEvidence).not.toHaveBeenCalled();
  },
);

test("the main thread takes over from a worker that cannot load", async () => {
  expect(await recordsBy("missing.js")).toEqual(expected);
  expect(extractEvidence).toHaveBeenCalledTimes(sessions.length);
});
