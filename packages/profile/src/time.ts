import { expectString, invalid } from "@pcse/types/internal";

/** Milliseconds since 1970. */
export function expectTime(value: unknown, field: string): number {
  const time = Date.parse(expectString(value, field));
  if (Number.isNaN(time)) throw invalid(field, "an ISO 8601 time", value);
  return time;
}
