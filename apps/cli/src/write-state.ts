import { open, stat, writeFile } from "node:fs/promises";
import { PcseError } from "@pcse/types";
import { messageOf } from "@pcse/types/internal";

const HEAD_BYTES = 512;
const FAULTS: Record<string, string> = {
  ENOENT: "its folder does not exist.",
  EISDIR: "it is a folder. Name a file, such as me.pcse.json.",
};

/** Writes a state file for its owner alone. It replaces an earlier state, and no other file. */
export async function writeState(path: string, state: object): Promise<void> {
  try {
    if (await holdsOtherData(path)) throw new Error("it exists, and is no state file. Choose another name.");
    await writeFile(path, `${JSON.stringify(state, null, 2)}\n`, { mode: 0o600 });
  } catch (cause) {
    const fault = FAULTS[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause);
    throw new PcseError("unavailable", `Could not write ${path}: ${fault}`, { cause });
  }
}

// "pcse export chatgpt-export.zip" is an easy slip, and must not cost the person their history.
async function holdsOtherData(path: string): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0 || path.endsWith(".pcse.json")) return false;
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES));
    return !buffer.includes('"pcse-state"');
  } finally {
    await file.close();
  }
}
