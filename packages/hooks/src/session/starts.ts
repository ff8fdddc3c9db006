import { join } from "node:path";
import { appendLine, parseObject, readIfPresent, readTail } from "../files.ts";
import type { Tool } from "../tool.ts";

const VERSION = 1;
/** A few hundred starts: a hook reads no more, however long the log is. */
const RECENT_BYTES = 64 * 1024;
const WATCHED_STARTS = 20;

/** One firing of a start hook. It holds none of the briefing's text. */
export interface SessionStart {
  at: string;
  tool: Tool;
  session_id: string;
  /** `empty` means that there was nothing to say. */
  briefing: "given" | "withheld" | "empty";
  /** The session was new, and not resumed, forked or compacted. */
  fresh: boolean;
  /** The chance that the briefing was withheld. Present only where a draw decided it. */
  share?: number;
  /** Tells whether a later briefing is the same one. */
  checksum?: number;
  transcript_path?: string;
}

export const startsPath = (home: string): string => join(home, "starts.jsonl");

export function recordStart(home: string, start: SessionStart): void {
  appendLine(startsPath(home), JSON.stringify({ version: VERSION, ...start }));
}

/** Every start that a hook has seen, oldest first. A damaged line is left out. */
export function readStarts(home: string): SessionStart[] {
  return parseLines((readIfPresent(startsPath(home)) ?? "").split("\n"));
}

/** The last few starts, and the recent ones of one session. Only those lines are parsed. */
export function readRecentStarts(home: string, sessionId: string | undefined): SessionStart[] {
  const lines = readTail(startsPath(home), RECENT_BYTES).trimEnd().split("\n");
  const mention = JSON.stringify(sessionId ?? "");
  return parseLines(
    lines.filter((line, index) => index >= lines.length - WATCHED_STARTS || line.includes(mention)),
  );
}

/** The side of a trial that a session's starts put it on. Undefined where none had anything to say. */
export function wasWithheld(starts: readonly SessionStart[]): boolean | undefined {
  const first = starts.find(({ briefing }) => briefing !== "empty");
  return first && first.briefing === "withheld";
}

function parseLines(lines: string[]): SessionStart[] {
  return lines.flatMap((line) => {
    const { version, ...start } = parseObject(line) ?? {};
    return version === VERSION && typeof start.session_id === "string"
      ? [start as unknown as SessionStart]
      : [];
  });
}
