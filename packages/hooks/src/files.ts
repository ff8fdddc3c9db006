import { dirname } from "node:path";
import { errorCode, OWNER_ONLY, replaceFile, writeFailure } from "@pcse/util/replace-file";

export { OWNER_ONLY };

// Importing node:fs as a module also loads its promise and stream halves, which a start hook has no time for.
export const fs = process.getBuiltinModule("node:fs");

const RECORD_VERSION = 1;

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
  replaceFile(path, `${JSON.stringify({ version: RECORD_VERSION, ...content }, null, 2)}\n`, {
    isPrivate: true,
  });
}

export function appendLine(path: string, line: string): void {
  makePrivateFolder(dirname(path));
  try {
    fs.appendFileSync(path, `${line}\n`, { mode: OWNER_ONLY });
  } catch (cause) {
    throw writeFailure(path, cause);
  }
}

/** The last bytes of a file. Its first line may be cut. */
export function readTail(path: string, bytes: number): string {
  const size = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return size === 0 ? "" : readRange(path, Math.max(0, size - bytes), size).toString("utf8");
}

export function readRange(path: string, start: number, end: number): Buffer {
  const buffer = Buffer.allocUnsafe(end - start);
  const file = fs.openSync(path, "r");
  try {
    return buffer.subarray(0, fs.readSync(file, buffer, 0, buffer.length, start));
  } finally {
    fs.closeSync(file);
  }
}
