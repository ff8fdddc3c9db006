import { basename, dirname, join } from "node:path";

// Importing node:fs as a module also loads its promise and stream halves, which a start hook has no time for.
export const fs = process.getBuiltinModule("node:fs");

export const OWNER_ONLY = 0o600;
const RECORD_VERSION = 1;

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

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Undefined for anything but a JSON object. */
export function parseObject(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json.trim());
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/** A small file of our own. One that is missing, damaged or of another version reads as undefined. */
export function readRecord<Content>(path: string): Partial<Content> | undefined {
  const record = parseObject(readIfPresent(path) ?? "");
  return record?.version === RECORD_VERSION ? (record as Partial<Content>) : undefined;
}

export function writeRecord(path: string, content: object): void {
  makePrivateFolder(dirname(path));
  replaceFile(path, `${JSON.stringify({ version: RECORD_VERSION, ...content }, null, 2)}\n`);
}

export function appendLine(path: string, line: string): void {
  makePrivateFolder(dirname(path));
  fs.appendFileSync(path, `${line}\n`, { mode: OWNER_ONLY });
}

/** The last bytes of a file. Its first line may be cut. */
export function readTail(path: string, bytes: number): string {
  const size = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size === 0) return "";
  const buffer = Buffer.allocUnsafe(Math.min(size, bytes));
  const file = fs.openSync(path, "r");
  try {
    return buffer.toString("utf8", 0, fs.readSync(file, buffer, 0, buffer.length, size - buffer.length));
  } finally {
    fs.closeSync(file);
  }
}
