import { PcseError } from "./errors.ts";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

// Long strings are not echoed, since they may be a person's text.
function describe(value: unknown): string {
  if (typeof value === "string") return value.length <= 12 ? JSON.stringify(value) : "a string";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  return isObject(value) ? "an object" : String(value);
}

export function invalid(field: string, expected: string, value: unknown): PcseError {
  const message =
    value === undefined
      ? `${field} is missing: expected ${expected}`
      : `${field} must be ${expected}, but is ${describe(value)}`;
  return new PcseError("invalid_input", message, { field });
}

export function expectObject(value: unknown, field: string): Record<string, unknown> {
  if (!isObject(value)) throw invalid(field, "an object", value);
  return value;
}

export function expectString(value: unknown, field: string): string {
  if (typeof value !== "string") throw invalid(field, "a string", value);
  return value;
}

export function expectFinite(value: unknown, field: string): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw invalid(field, "a finite number", value);
  return value;
}

export function expectRatio(value: unknown, field: string): number {
  if (typeof value !== "number" || !(value >= 0 && value <= 1)) {
    throw invalid(field, "a number from 0 to 1", value);
  }
  return value;
}

export function expectList<Item>(
  value: unknown,
  field: string,
  expectItem: (item: unknown, field: string) => Item,
): Item[] {
  if (!Array.isArray(value)) throw invalid(field, "a list", value);
  // Array.from visits the holes of a sparse array; map would skip them.
  return Array.from(value, (item, index) => expectItem(item, `${field}[${index}]`));
}

/** An exchange's own `clarification` or `friction` label, if it has one. */
export function explicitLabel(value: unknown, field: string): 0 | 1 | undefined {
  if (value === undefined) return undefined;
  if (value === true || value === 1) return 1;
  if (value === false || value === 0 || value === null) return 0;
  throw invalid(field, "true, false, 1, 0 or null", value);
}
