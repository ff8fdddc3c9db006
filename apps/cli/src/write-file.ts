import { open, stat, writeFile } from "node:fs/promises";
import { PcseError } from "@pcse/types";
import { messageOf } from "@pcse/types/internal";

interface Kind {
  name: string;
  example: string;
  /** A file of this kind is known by the end of its name, or by a mark near its start. */
  ending: RegExp;
  mark: string;
}

const HEAD_BYTES = 1024;
const STATE: Kind = {
  name: "state file",
  example: "me.pcse.json",
  ending: /\.pcse\.json$/,
  mark: '"pcse-state"',
};
const REPORT: Kind = {
  name: "report",
  example: "report.html",
  ending: /\.html?$/i,
  mark: "<title>PCSE report</title>",
};

export const writeState = (path: string, state: object): Promise<void> =>
  writeOwnFile(path, `${JSON.stringify(state, null, 2)}\n`, STATE);

export const writeReport = (path: string, page: string): Promise<void> => writeOwnFile(path, page, REPORT);

/** Writes a file for its owner alone. It replaces an empty file or one of the same kind, and no other. */
async function writeOwnFile(path: string, text: string, kind: Kind): Promise<void> {
  try {
    if (await holdsOtherData(path, kind))
      throw new Error(`it exists, and is no ${kind.name}. Choose another name.`);
    await writeFile(path, text, { mode: 0o600 });
  } catch (cause) {
    const faults: Record<string, string> = {
      ENOENT: "its folder does not exist. Make it first, or choose another.",
      EISDIR: `it is a folder. Name a file, such as ${kind.example}.`,
      EACCES: "permission denied. Choose another folder.",
    };
    const fault = faults[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause);
    throw new PcseError("unavailable", `Could not write ${path}: ${fault}`, { cause });
  }
}

// "pcse export chatgpt-export.zip" is an easy slip, and must not cost the person their history.
async function holdsOtherData(path: string, { ending, mark }: Kind): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0 || ending.test(path)) return false;
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES));
    return !buffer.includes(mark);
  } finally {
    await file.close();
  }
}
