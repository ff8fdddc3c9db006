import { join } from "node:path";
import { appendLine, fs, readTail } from "../files.ts";

const MAX_BYTES = 256 * 1024;
const MAX_LINE = 1000;

export const hookLogPath = (home: string): string => join(home, "hooks.log");
export const olderLogPath = (home: string): string => `${hookLogPath(home)}.1`;

/** Adds a line to the hooks' log, which keeps its newest 256 kB and the 256 kB before. It never throws. */
export function logHook(home: string, message: string): void {
  const path = hookLogPath(home);
  const line = message.slice(0, MAX_LINE).replace(/[^ -~\u00a0-\uffff]+/g, " ");
  try {
    if ((fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_BYTES)
      fs.renameSync(path, olderLogPath(home));
    appendLine(path, `${new Date().toISOString()} ${line}`);
  } catch {
    // A full or read-only disk must not disturb the person's session, and there is nowhere left to say so.
  }
}

/** The log's last error, unless a scan has succeeded since. */
export function standingError(home: string): string | undefined {
  const lines = readTail(hookLogPath(home), MAX_BYTES).split("\n");
  const last = lines.findLast((line) => /^\S+ (error|scan): /.test(line));
  return last && /^\S+ error: /.test(last) ? last : undefined;
}

/** Runs steps of which no one is worth the briefing: on a full disk, for one, the person should still get it. */
export function attempting(home: string, hook: string): <Result>(step: () => Result) => Result | undefined {
  return (step) => {
    try {
      return step();
    } catch (error) {
      logHook(home, `error: ${hook}: ${(error as Error).message}`);
      return undefined;
    }
  };
}
