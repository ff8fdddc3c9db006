import { readFileSync, statSync } from "node:fs";
import { LIMITS } from "./limits.ts";

/** The text of an ordinary small file. Anything else, such as a pipe that would block, reads as absent. */
export function readSmallFile(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > LIMITS.sidecarBytes) return undefined;
    return readFileSync(path, "utf8").replace(/^\ufeff/, "");
  } catch {
    return undefined;
  }
}
