import {
  accessSync,
  constants,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { PcseError } from "@pcse/types";
import { errorCode, OWNER_ONLY, replaceFile } from "../files.ts";

const MAX_BYTES = 16 * 1024 * 1024;

const ENCODINGS = [
  { mark: [0xef, 0xbb, 0xbf], label: "utf-8", encode: (text: string) => Buffer.from(text) },
  { mark: [0xff, 0xfe], label: "utf-16le", encode: (text: string) => Buffer.from(text, "utf16le") },
  { mark: [0xfe, 0xff], label: "utf-16be", encode: (text: string) => Buffer.from(text, "utf16le").swap16() },
  { mark: [], label: "utf-8", encode: (text: string) => Buffer.from(text) },
] as const;

/** A file of the person's, to be written back as it was found. */
export interface TextFile {
  /** Undefined where there is no such file yet. It never starts with a byte order mark. */
  text: string | undefined;
  /** Keeps the encoding, the permissions and any symbolic link. Gives the first folder that it had to make. */
  write(text: string): string | undefined;
}

export function openTextFile(path: string): TextFile {
  const target = followLinks(path);
  const bytes = readBytes(target);
  const encoding =
    ENCODINGS.find(({ mark }) => mark.every((byte, at) => bytes?.[at] === byte)) ?? ENCODINGS[3];
  return {
    text: bytes && decode(bytes, encoding.label, path),
    write(text) {
      if (readBytes(target)?.toString("latin1") !== bytes?.toString("latin1")) {
        throw new PcseError("altered", `${path} changed in the meantime, and was left as it is. Try again.`);
      }
      // A rename would go through a read-only file, which is read-only for a reason.
      if (bytes) expectWritable(target, path);
      const created = mkdirSync(dirname(target), { recursive: true });
      const mode = bytes ? statSync(target).mode & 0o7777 : OWNER_ONLY;
      replaceFile(target, Buffer.concat([Buffer.from(encoding.mark), encoding.encode(text)]), mode);
      return created;
    },
  };
}

/** Also follows a link whose target does not exist yet. */
export function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
  try {
    return followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
  } catch {
    return path;
  }
}

function readBytes(path: string): Buffer | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile())
    throw new PcseError("invalid_input", `${path} is not a file. Name a file, or move that aside.`);
  if (stats.size > MAX_BYTES) throw new PcseError("limit_exceeded", `${path} is over the limit of 16 MB.`);
  return readFileSync(path);
}

function decode(bytes: Buffer, label: string, path: string): string {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new PcseError("invalid_input", `${path} is neither UTF-8 nor UTF-16. Save it as UTF-8.`, { cause });
  }
}

function expectWritable(target: string, path: string): void {
  try {
    accessSync(target, constants.W_OK);
    // Root may write anything, so the permissions are asked too.
    if ((statSync(target).mode & 0o222) === 0) throw new Error("it has no write permission");
  } catch (cause) {
    throw new PcseError("unavailable", `${path} is read-only. Make it writable, or edit it by hand.`, {
      cause,
    });
  }
}
