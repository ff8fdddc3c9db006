// Lenient views of parsed JSON. No tool promises a stable format, so a wrong shape reads as nothing.
import { isObject } from "@pcse/util";

export type JsonObject = Record<string, unknown>;

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const asString = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;

/** Most times are already as `toISOString` writes them, and days up to the 28th need no calendar. */
const UTC_TIME = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d{3}Z$/;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;

/** An ISO 8601 time in UTC, from another such time (in UTC if it names no zone) or from Unix milliseconds. */
export function asTime(value: unknown): string | undefined {
  if (typeof value === "string" && UTC_TIME.test(value)) return value;
  let milliseconds = typeof value === "number" ? value : Number.NaN;
  if (typeof value === "string") {
    const [, day, time = "00:00", zone = "Z"] = ISO_TIME.exec(value) ?? [];
    if (day) milliseconds = Date.parse(`${day}T${time}${zone.toUpperCase()}`);
  }
  const date = new Date(milliseconds);
  const year = date.getUTCFullYear();
  return year >= 0 && year <= 9999 ? date.toISOString() : undefined;
}

/** The value of some JSON text, or undefined if it is damaged. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
