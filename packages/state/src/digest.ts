import { createHash } from "node:crypto";
import { PcseError } from "@pcse/types";
import { isObject } from "@pcse/util";

/** A state file nests eight deep. */
const DEEPEST = 100;

/** Over the content, not the bytes, so that a file stays valid when an editor reformats it. */
export function digestOf(content: object): string {
  return createHash("sha256").update(canonicalJson(content)).digest("hex");
}

/** RFC 8785: JSON.stringify's numbers and strings, with keys sorted by UTF-16 code unit. */
function canonicalJson(value: unknown, depth = 0): string {
  if (depth > DEEPEST)
    throw new PcseError("altered", "The state file was altered or damaged: it nests too deeply");
  if (Array.isArray(value)) return `[${value.map((item) => canonicalJson(item, depth + 1)).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key], depth + 1)}`);
  return `{${members.join(",")}}`;
}
