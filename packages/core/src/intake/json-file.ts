import { createReadStream } from "node:fs";
import { PcseError } from "@pcse/types";
import { messageOf, titleOf } from "@pcse/util";
import { decodeUnicode } from "@pcse/util/decode";

/** About half of the longest possible string, and enough for an export of some 400,000 exchanges. */
const LARGEST_BYTES = 256 * 1024 * 1024;

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "no such file. Check its name and folder.",
  EISDIR: "it is a folder. Name one file.",
};

/** In UTF-8 or UTF-16, with or without a BOM. `-` is standard input. */
export async function readTextFile(path: string): Promise<string> {
  const name = titleOf(path);
  return decodeUnicode(await readBytes(path, name), name);
}

export async function readJsonFile(path: string): Promise<unknown> {
  const name = titleOf(path);
  const text = await readTextFile(path);
  if (text.trim() === "")
    throw new PcseError("invalid_input", `${name} is empty. The command that wrote it may have failed.`);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const position = /position (\d+)/.exec(messageOf(cause))?.[1];
    const line = text.slice(0, position === undefined ? undefined : Number(position)).split("\n").length;
    const place = position === undefined ? "" : `, line ${line}`;
    throw new PcseError(
      "invalid_input",
      `${name}${place}: not valid JSON. It may have been cut short or edited.`,
      { cause },
    );
  }
}

async function readBytes(path: string, name: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > LARGEST_BYTES)
        throw new PcseError("limit_exceeded", `${name} is over the limit of 256 MiB.`);
      chunks.push(chunk);
    }
  } catch (cause) {
    if (PcseError.is(cause)) throw cause;
    const why = SYSTEM_CAUSES[(cause as NodeJS.ErrnoException).code ?? ""] ?? messageOf(cause);
    throw new PcseError("not_found", `${name}: ${why}`, { cause });
  }
  return Buffer.concat(chunks);
}

/** A state as a file that `readJsonFile` takes: indented where that fits its limit, and refused where nothing does. */
export function stateFileText(state: object, largestBytes = LARGEST_BYTES): string {
  const fits = (text: string): boolean => Buffer.byteLength(text) < largestBytes;
  const compact = JSON.stringify(state);
  if (!fits(compact)) {
    const message =
      "The state is over the limit of 256 MiB, so no import could read it. To move it, copy pcse.db from PCSE_HOME.";
    throw new PcseError("limit_exceeded", message);
  }
  // Indenting doubles the size, and could pass what a string holds.
  const indented = compact.length < largestBytes / 2 ? JSON.stringify(state, null, 2) : compact;
  return fits(indented) ? indented : compact;
}
