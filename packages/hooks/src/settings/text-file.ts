import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { PcseError } from "@pcse/types";
import { decodeUnicode, type Encoding, encodingOf } from "@pcse/util/decode";
import { followLinks, replaceFile } from "@pcse/util/replace-file";

const MAX_BYTES = 16 * 1024 * 1024;

/** A file of the person's, to be written back as it was found. */
export interface TextFile {
  /** Undefined where there is no such file yet. It never starts with a byte order mark. */
  text: string | undefined;
  /** Keeps the encoding, and all that `replaceFile` keeps. Gives the first folder that it had to make. */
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
      const created = mkdirSync(dirname(target), { recursive: true });
      replaceFile(path, bytes ? encode(text, encodingOf(bytes)) : text);
      return created;
    },
  };
}

function readBytes(path: string): Buffer | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile())
    throw new PcseError("invalid_input", `${path} is not a file. Name a file, or move that aside.`);
  if (stats.size > MAX_BYTES) throw new PcseError("limit_exceeded", `${path} is over the limit of 16 MB.`);
  return readFileSync(path);
}

function encode(text: string, { name, hasByteOrderMark }: Encoding): Buffer {
  const bytes = Buffer.from(hasByteOrderMark ? `\ufeff${text}` : text, name === "utf-8" ? "utf8" : "utf16le");
  return name === "utf-16be" ? bytes.swap16() : bytes;
}
