import { readFile, stat } from "node:fs/promises";
import { PcseError } from "@pcse/types";
import { decodeUnicode } from "@pcse/util/decode";

const MAX_BYTES = 256 * 1024 * 1024;

/** A text file as an editor on any system may have saved it: UTF-8 or UTF-16, with or without a BOM. */
export async function readTextFile(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new PcseError("not_found", `${path} does not exist. Check the path.`);
  if (found.isDirectory()) throw new PcseError("invalid_input", `${path} is a folder. Name a file in it.`);
  if (found.size > MAX_BYTES) throw new PcseError("limit_exceeded", `${path} is over the limit of 256 MB.`);
  return decodeUnicode(await readFile(path), path);
}
