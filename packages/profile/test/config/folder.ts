import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { loadConfig } from "../../src/config/load.ts";

/** A configuration folder. A string or a buffer is written as it is, and anything else as JSON. */
export function configFolder(files: Record<string, unknown>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

export const configWith = (files: Record<string, unknown>) => loadConfig(configFolder(files));
