import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles } from "@pcse/transcripts";
import type { Exchange } from "@pcse/types";
import { type FileStamp, openStore, type StoredSession } from "../../packages/store/src/index.ts";

const PROJECTS = 50;
const EXCHANGES_IN_A_SESSION = 5;
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const LATEST = Date.now() - 24 * HOUR;

const idOf = (session: number, line = 0): string =>
  `${String(session + 100).padStart(8, "0")}-0000-4000-8000-${String(line).padStart(12, "0")}`;
const projectOf = (session: number): string => `project-${Math.abs(session) % PROJECTS}`;

/** Writes a short Claude Code log, and gives its path. Each number is an hour earlier than the one before. */
export function writeLog(home: string, number: number, exchanges: Iterator<Exchange, never>): string {
  const lines = Array.from({ length: EXCHANGES_IN_A_SESSION }, () => exchanges.next().value)
    .flatMap(({ user, assistant }) => [
      { role: "user", content: user },
      { role: "assistant", content: [{ type: "text", text: assistant }] },
    ])
    .map((message, line) => ({
      type: message.role,
      uuid: idOf(number, line + 1),
      parentUuid: line === 0 ? null : idOf(number, line),
      sessionId: idOf(number),
      cwd: `/srv/${projectOf(number)}`,
      timestamp: new Date(LATEST - number * HOUR + line * MINUTE).toISOString(),
      message,
    }));
  const path = join(home, ".claude/projects", projectOf(number), `${idOf(number)}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  return path;
}

/**
 * Makes a scanned history so many times as long, by copying its records further into the past, each with a file that
 * counts as scanned. The corpus has no more words, and scoring the same ones again would take minutes.
 */
export async function multiplyStore(home: string, times: number): Promise<void> {
  const store = await openStore(`sqlite:///${join(home, "pcse/pcse.db")}`);
  const { sessions } = await store.snapshot("local");
  const stamps = new Map((await store.files("local")).map((stamp) => [stamp.path, stamp]));
  for (let round = 1; round < times; round++) {
    const earlier = (at?: string): string =>
      new Date(Date.parse(at ?? "") - round * sessions.length * HOUR).toISOString();
    const fresh = (id?: string): string => `${id}-${round}`;
    const copies: StoredSession[] = [];
    const files: FileStamp[] = [];
    for (const { record, file: original = "", ...rest } of sessions) {
      const file = original.replace(/\.jsonl$/, `-${round}.jsonl`);
      writeFileSync(file, "");
      const { stamp, ...noted } = stamps.get(original) as FileStamp;
      const [listed] = (await listFiles([file])).files;
      const key = fresh(record.key);
      files.push({ ...noted, path: file, keys: [key], stamp: stamp.replace(/^\S+/, listed?.stamp ?? "") });
      const exchanges = record.exchanges.map((each) => ({
        ...each,
        key: fresh(each.key),
        at: earlier(each.at),
      }));
      const head = { key, session_id: fresh(record.session_id), started_at: earlier(record.started_at) };
      copies.push({ ...rest, file, record: { ...record, ...head, exchanges } });
    }
    await store.write("local", async (transaction) => {
      await transaction.putSessions(copies);
      await transaction.putFiles(files);
    });
  }
  await store.close();
}
