// What each session's context holds of ours, so that nothing is given twice and nothing stays lost.
import { join } from "node:path";
import { appendLine, fs, parseObject, readTail } from "../files.ts";
import type { Tool } from "../tool.ts";
import { checksum } from "./withholding.ts";

const VERSION = 1;
/** How much of a file's end is read to find its last line. It is many times the longest line. */
const TAIL_BYTES = 64 * 1024;
const KEPT_MS = 90 * 86_400_000;

/** It holds checksums, and no text. */
export interface Given {
  /** The lines that the start hook gave. */
  at_start: number[];
  /** The lines that came with a prompt. Some tools keep these through a resume, and drop the others. */
  with_prompts: number[];
  /** The context lacks the briefing, and the next prompt is to bring it. */
  owed?: boolean;
  /** Once the briefings have been written after this time, the next prompt is to bring their new rules. */
  awaits_news_since?: number;
  /** The session's side in a trial, once it has one. */
  withheld?: boolean;
  /** How much of the transcript has been searched for a compaction. */
  searched_bytes?: number;
}

export const NOTHING_GIVEN: Given = { at_start: [], with_prompts: [] };

export const checksumsOf = (text: string): number[] => (text === "" ? [] : text.split("\n").map(checksum));

export const holds = ({ at_start, with_prompts }: Given, line: string): boolean =>
  at_start.includes(checksum(line)) || with_prompts.includes(checksum(line));

export const givenFolder = (home: string): string => join(home, "given");

/** An id comes from outside, so only a part of it that is safe goes into the name. */
const pathOf = (home: string, tool: Tool, sessionId: string): string =>
  join(
    givenFolder(home),
    `${tool}.${sessionId.replace(/[^\w-]/g, "").slice(0, 64)}.${checksum(sessionId)}.jsonl`,
  );

/** Undefined for a session that no hook has met. */
export function readGiven(home: string, tool: Tool, sessionId: string): Given | undefined {
  for (const line of readTail(pathOf(home, tool, sessionId), TAIL_BYTES)
    .split("\n")
    .reverse()) {
    const { version, ...given } = parseObject(line) ?? {};
    if (version === VERSION && Array.isArray(given.at_start) && Array.isArray(given.with_prompts)) {
      return given as unknown as Given;
    }
  }
  return undefined;
}

/** The last whole line counts. Replacing the file instead would make each prompt wait for the disk. */
export function recordGiven(home: string, tool: Tool, sessionId: string, given: Given): void {
  appendLine(pathOf(home, tool, sessionId), JSON.stringify({ version: VERSION, ...given }));
}

/** Removes the notes of sessions that have long been still. If one is resumed after all, it is briefed afresh. */
export function pruneGiven(home: string, now: number): void {
  if (!fs.existsSync(givenFolder(home))) return;
  for (const name of fs.readdirSync(givenFolder(home))) {
    const path = join(givenFolder(home), name);
    const changed = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? now;
    if (now - changed > KEPT_MS) fs.rmSync(path, { force: true, recursive: true });
  }
}
