// The one way in which PCSE writes a whole file.
import type { Stats } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { PcseError } from "@pcse/types";

// Importing node:fs as a module also loads its promise and stream halves, which a start hook has no time for.
const fs = process.getBuiltinModule("node:fs");

export const OWNER_ONLY = 0o600;

/** A draft cannot take the file's place: the folder is closed to us, the owner is another, or the file is mounted. */
const NO_SWAP = ["EACCES", "EPERM", "EBUSY", "EXDEV", "EROFS", "EINVAL"];

const FAULTS: Record<string, string> = {
  ENOSPC: "the disk is full. Free some space, and try again.",
  EDQUOT: "your disk quota is used up. Free some space, and try again.",
  EFBIG: "it would pass the limit on the size of a file.",
  ENOENT: "its folder does not exist. Make it first, or choose another.",
  ENOTDIR: "a part of its path is no folder.",
  EISDIR: "it is a folder. Name a file.",
  EACCES: "permission denied. Choose another folder.",
  EPERM: "permission denied. Choose another folder.",
  EROFS: "its disk is read-only. Choose another folder.",
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Any failure to write, as an error that names the file and the cause. */
export function writeFailure(path: string, cause: unknown): PcseError {
  if (PcseError.is(cause)) return cause;
  const fault = FAULTS[errorCode(cause) ?? ""] ?? (cause as Error).message;
  return new PcseError("unavailable", `Could not write ${path}: ${fault}`, { cause });
}

/**
 * Writes a file whole or not at all: a failure leaves the old content, and throws a PcseError. Links, the owner and
 * the mode stay. A new file is for its owner alone, and `isPrivate` makes an old one so too.
 */
export function replaceFile(path: string, content: string | Uint8Array, { isPrivate = false } = {}): void {
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/stdout, has no content to lose and must not be replaced.
    if (old && !old.isFile()) fs.writeFileSync(path, content);
    else {
      // A rename would go through a read-only file, which is read-only for a reason.
      if (old && !isPrivate) expectWritable(path, old);
      const target = followLinks(path);
      const mode = old && !isPrivate ? old.mode & 0o7777 : OWNER_ONLY;
      if (!swap(target, content, mode, old)) overwrite(target, Buffer.from(content));
    }
  } catch (cause) {
    throw writeFailure(path, cause);
  }
}

/** Also follows a link whose target does not exist yet. */
export function followLinks(path: string): string {
  try {
    return fs.realpathSync(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
  try {
    return followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
  } catch {
    return path;
  }
}

function expectWritable(path: string, { mode }: Stats): void {
  try {
    fs.accessSync(path, fs.constants.W_OK);
    // Root may write anything, so the permissions are asked too.
    if ((mode & 0o222) === 0) throw new Error("it has no write permission");
  } catch (cause) {
    throw new PcseError("unavailable", `${path} is read-only. Make it writable, and try again.`, { cause });
  }
}

/** Renames a finished draft over the file, so that a reader never sees a part. False where that would change the file. */
function swap(path: string, content: string | Uint8Array, mode: number, old: Stats | undefined): boolean {
  if (old && old.nlink > 1) return false;
  const draft = `${path}.${process.pid}.draft`;
  try {
    removeAbandonedDrafts(path);
    fs.writeFileSync(draft, content, { mode: OWNER_ONLY, flag: "wx", flush: true });
    const made = fs.statSync(draft);
    if (old && (made.uid !== old.uid || made.gid !== old.gid)) fs.chownSync(draft, old.uid, old.gid);
    if (mode !== OWNER_ONLY) fs.chmodSync(draft, mode);
    fs.renameSync(draft, path);
    return true;
  } catch (error) {
    if (fs.existsSync(draft)) fs.rmSync(draft);
    if (old && NO_SWAP.includes(errorCode(error) ?? "")) return false;
    throw error;
  }
}

/** In place, the new end first: a full disk is then met before any old byte has changed. */
function overwrite(path: string, bytes: Buffer): void {
  const old = fs.readFileSync(path);
  const file = fs.openSync(path, "r+");
  const put = (source: Buffer, from: number, to: number): void => {
    for (let at = from; at < to; ) at += fs.writeSync(file, source, at, to - at, at);
    fs.fsyncSync(file);
  };
  try {
    put(bytes, old.length, bytes.length);
    put(bytes, 0, Math.min(old.length, bytes.length));
    fs.ftruncateSync(file, bytes.length);
  } catch (error) {
    fs.ftruncateSync(file, old.length);
    if (!fs.readFileSync(path).equals(old)) put(old, 0, old.length);
    throw error;
  } finally {
    fs.closeSync(file);
  }
}

/** What a killed writer left beside a file may hold text that has since been forgotten. */
function removeAbandonedDrafts(path: string): void {
  for (const name of fs.readdirSync(dirname(path))) {
    const [, target, writer] = /^(.+)\.(\d+)\.draft$/.exec(name) ?? [];
    if (target === basename(path) && !isAnotherProcess(Number(writer))) {
      fs.rmSync(join(dirname(path), name), { force: true });
    }
  }
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
