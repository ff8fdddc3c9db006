import { basename, dirname, join } from "node:path";

// Importing node:fs as a module also loads its promise and stream halves, which a start hook has no time for.
const fs = process.getBuiltinModule("node:fs");

export const OWNER_ONLY = 0o600;

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export function makePrivateFolder(path: string): void {
  fs.mkdirSync(path, { recursive: true, mode: 0o700 });
}

export function readIfPresent(path: string): string | undefined {
  try {
    return fs.readFileSync(path, "utf8");
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** A reader sees the old content or the new, never a part. */
export function replaceFile(path: string, content: string | Uint8Array, mode = OWNER_ONLY): void {
  removeAbandonedDrafts(path);
  const draft = `${path}.${process.pid}.draft`;
  try {
    fs.writeFileSync(draft, content, { mode, flush: true });
    fs.chmodSync(draft, mode);
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

// What a killed writer left behind may hold text that has since been forgotten.
function removeAbandonedDrafts(path: string): void {
  for (const name of fs.readdirSync(dirname(path))) {
    const [, target, writer] = /^(.+)\.(\d+)\.draft$/.exec(name) ?? [];
    if (target === basename(path) && !isRunning(Number(writer))) {
      fs.rmSync(join(dirname(path), name), { force: true });
    }
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
