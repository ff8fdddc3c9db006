import { PcseError } from "./errors.ts";
import { expectFinite, expectList, expectString, invalid, isObject } from "./guards.ts";

export function expectVector(value: unknown, field: string): number[] {
  return isObject(value)
    ? expectList(value.vector, field === "vector" ? field : `${field}.vector`, expectFinite)
    : expectList(value, field, expectFinite);
}

/** One distinct name for each of `length` values. */
export function expectNames(value: unknown, length: number, field: string): string[] {
  const names = expectList(value, field, expectString);
  if (names.length !== length) throw invalid(field, `a list of ${length}, one for each value`, names);
  if (new Set(names).size !== length) {
    throw new PcseError("invalid_input", `${field} holds the same name twice`, { field });
  }
  return names;
}

/** Left to right and uncompensated, as Python 3.11 sums. Hashes depend on it. */
export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
