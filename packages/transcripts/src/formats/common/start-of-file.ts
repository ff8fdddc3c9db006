import { closeSync, openSync, readSync, statSync } from "node:fs";
import { decodeText } from "@pcse/util/decode";

const START_BYTES = 4096;

/** How an ordinary file on disk begins. Anything else, such as a pipe that would block, has no start. */
export function startOf(path: string): string | undefined {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    const bytes = Buffer.alloc(START_BYTES);
    const descriptor = openSync(path, "r");
    try {
      return decodeText(bytes.subarray(0, readSync(descriptor, bytes)));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return undefined;
  }
}
