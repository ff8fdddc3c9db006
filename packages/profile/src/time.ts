import { expectString, invalid } from "@pcse/types/internal";

/** Milliseconds since 1970. */
export function expectTime(value: unknown, field: string): number {
  const time = Date.parse(expectString(value, field));
  if (Number.isNaN(time)) throw invalid(field, "an ISO 8601 time", value);
  return time;
}

/** Clocks differ by this much without anything being wrong. */
const CLOCK_TOLERANCE_MS = 15 * 60_000;

/** Such a time comes from a wrong clock, and says nothing about what came first. */
export const isAhead = (time: number, now: number): boolean => time > now + CLOCK_TOLERANCE_MS;
