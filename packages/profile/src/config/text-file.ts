import { readFile, stat } from "node:fs/promises";
import { PcseError } from "@pcse/types";

const MAX_BYTES = 256 * 1024 * 1024;

/** A text file as an editor on any system may have saved it: UTF-8 or UTF-16, with or without a BOM. */
export async function readTextFile(path: string): Promise<string> {
  const found = await stat(path).catch(() => undefined);
  if (!found) throw new PcseError("not_found", `${path} does not exist. Check the path.`);
  if (found.isDirectory()) throw new PcseError("invalid_input", `${path} is a folder. Name a file in it.`);
  if (found.size > MAX_BYTES) throw new PcseError("limit_exceeded", `${path} is over the limit of 256 MB.`);
  const bytes = await readFile(path);
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}
