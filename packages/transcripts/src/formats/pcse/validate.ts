import type { Exchange, Session } from "@pcse/types";
import {
  expectList,
  expectObject,
  expectRatio,
  expectString,
  explicitLabel,
  invalid,
} from "@pcse/types/internal";
import { asTime, type JsonObject } from "../../json.ts";
import type { ReadyScore } from "../../reading.ts";

const VIAS = ["prompt", "command", "rejection", "queue", "machine"];
const EVENTS = ["asked", "rejected", "interrupted"];

type Check = (value: unknown, field: string) => unknown;

const oneOf =
  (names: string[]): Check =>
  (value, field) => {
    if (typeof value !== "string" || !names.includes(value))
      throw invalid(field, `one of ${names.join(", ")}`, value);
    return value;
  };

// The original's files number their exchanges as often as they name them.
const expectId: Check = (value, field) =>
  typeof value === "number" ? String(value) : expectString(value, field);

const expectTime: Check = (value, field) => {
  const time = typeof value === "string" ? asTime(value) : undefined;
  if (!time) throw invalid(field, "an ISO 8601 time, such as 2026-03-01T09:00:00Z", value);
  // Date.parse would read a time with no zone in the machine's own.
  return /T.*(?:Z|[+-]\d\d:\d\d)$/.test(value as string) ? value : time;
};

const expectCount: Check = (value, field) => {
  if (!Number.isSafeInteger(value) || (value as number) < 0) throw invalid(field, "a whole number", value);
  return value;
};

const OPTIONAL_IN_EXCHANGE: Record<string, Check> = {
  id: expectId,
  at: expectTime,
  via: oneOf(VIAS),
  events: (value, field) => [...new Set(expectList(value, field, oneOf(EVENTS)))],
  friction: (value, field) => explicitLabel(value, field) === 1,
};

const OPTIONAL_IN_SESSION: Record<string, Check> = {
  session_id: expectId,
  source: expectString,
  model: expectString,
  cwd: expectString,
  project: expectString,
  started_at: expectTime,
  maybe_headless: (value, field) => explicitLabel(value, field) === 1,
  custom_instructions: expectString,
};

const OPTIONAL_IN_SCORE: Record<string, Check> = { session_id: expectId, total_exchanges: expectCount };

export const fieldOf = (parent: string, key: string): string => (parent ? `${parent}.${key}` : key);

/** A copy with every other key kept. An optional field that is null or empty is absent. */
function checked(value: unknown, field: string, optional: Record<string, Check>): JsonObject {
  const copy = { ...expectObject(value, field || "the record") };
  for (const [key, check] of Object.entries(optional)) {
    if (!(key in copy)) continue;
    if ((copy[key] ?? "") === "") delete copy[key];
    else copy[key] = check(copy[key], fieldOf(field, key));
  }
  return copy;
}

export function expectExchange(value: unknown, field: string): Exchange {
  const exchange = checked(value, field, OPTIONAL_IN_EXCHANGE);
  // A labelled exchange needs no text.
  const label = explicitLabel(exchange.clarification, fieldOf(field, "clarification"));
  const text = (key: string): string =>
    expectString(exchange[key] ?? (label === undefined ? exchange[key] : ""), fieldOf(field, key));
  return { ...exchange, user: text("user"), assistant: text("assistant") };
}

export function expectSession(value: unknown, field: string): Session {
  const session = checked(value, field, OPTIONAL_IN_SESSION);
  return {
    ...session,
    exchanges: expectList(session.exchanges, fieldOf(field, "exchanges"), expectExchange),
  };
}

export function expectScore(value: unknown, field: string): ReadyScore {
  const score = checked(value, field, OPTIONAL_IN_SCORE);
  return {
    ...score,
    ratio: expectRatio(score.ratio, fieldOf(field, "ratio")),
    session_score: expectRatio(score.session_score, fieldOf(field, "session_score")),
  };
}
