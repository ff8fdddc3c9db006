import { createHash } from "node:crypto";
import { isObject } from "@pcse/types/internal";

/** Over the content, not the bytes, so that a file stays valid when an editor reformats it. */
export function digestOf(content: object): string {
  return createHash("sha256").update(canonicalJson(content)).digest("hex");
}

/** RFC 8785: JSON.stringify's numbers and strings, with keys sorted by UTF-16 code unit. */
function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.keys(value)
    .filter((key) => value[key] !== undefined)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${members.join(",")}}`;
}
