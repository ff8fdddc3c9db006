// The text that is hashed: what Python's json.dumps gives with sorted keys and no spaces.
import { toDecimal } from "@pcse/types/internal";

export const PRECISION = 10;
export const VERSION = 1;

export const dimensionText = (value: number): string => toDecimal(value, PRECISION);

export const dimensionEntry = (name: string, value: number): string =>
  `${asciiJson(name)}:"${dimensionText(value)}"`;

export function canonicalText(values: readonly number[], names: readonly string[]): string {
  // Joined by hand, since an object would move names such as "10" to the front.
  const dims = names
    .map((name, index) => ({ name, key: sortKey(name), value: values[index] ?? 0 }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ name, value }) => dimensionEntry(name, value));
  return `{"dims":{${dims.join(",")}},"precision":${PRECISION},"version":${VERSION}}`;
}

/** Python sorts by code point, and JavaScript by UTF-16 unit, so each code point is spelt out at one width. */
const sortKey = (name: string): string =>
  Array.from(name, (character) => character.codePointAt(0)?.toString(16).padStart(6, "0")).join("");

function asciiJson(text: string): string {
  return JSON.stringify(text).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
