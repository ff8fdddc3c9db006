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
import { decodeUnicode, type Encoding, encodingOf } from "@pcse/types/internal";
import { errorCode, OWNER_ONLY, replaceFile } from "../files.ts";

const MAX_BYTES = 16 * 1024 * 1024;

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
  return {
    text: bytes && decodeUnicode(bytes, path),
    write(text) {
      if (readBytes(target)?.toString("latin1") !== bytes?.toString("latin1")) {
        throw new PcseError("altered", `${path} changed in the meantime, and was left as it is. Try again.`);
      }
      // A rename would go through a read-only file, which is read-only for a reason.
      if (bytes) expectWritable(target, path);
      const created = mkdirSync(dirname(target), { recursive: true });
      const mode = bytes ? statSync(target).mode & 0o7777 : OWNER_ONLY;
      replaceFile(target, bytes ? encode(text, encodingOf(bytes)) : text, mode);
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

function encode(text: string, { name, markBytes }: Encoding): Buffer {
  const bytes = Buffer.from(markBytes > 0 ? `\ufeff${text}` : text, name === "utf-8" ? "utf8" : "utf16le");
  return name === "utf-16be" ? bytes.swap16() : bytes;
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
