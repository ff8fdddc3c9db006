import { PcseError } from "@pcse/types";
import { expectList, expectObject, expectString, invalid } from "@pcse/types/internal";

const LONGEST_ID = 256;
const CLOCK_TOLERANCE_MS = 2 * 86_400_000;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;

export function expectId(value: unknown, field: string): string {
  const id = expectString(value, field);
  if (id === "") throw invalid(field, "a string that is not empty", id);
  if (id.length <= LONGEST_ID) return id;
  throw new PcseError("limit_exceeded", `${field} is longer than ${LONGEST_ID} characters`, { field });
}

/** In UTC, so that times sort as text. One with no offset is taken as UTC, to read the same on every server. */
function expectInstant(value: unknown, field: string): string {
  const [, day, clock = "00:00", offset = "Z"] = ISO_TIME.exec(expectString(value, field)) ?? [];
  const time = day ? Date.parse(`${day}T${clock}${offset}`) : Number.NaN;
  if (Number.isNaN(time)) throw invalid(field, "an ISO 8601 time, such as 2026-03-01T09:00:00Z", value);
  return new Date(time).toISOString();
}

/** Clocks differ, but what is dated far ahead would outrank all that the person says until then. */
export function refuseFuture(at: string, field: string, now: string): void {
  if (Date.parse(at) <= Date.parse(now) + CLOCK_TOLERANCE_MS) return;
  const message = `${field} lies in the future (${at}). Check this machine's clock, and that of the one that wrote it.`;
  throw new PcseError("invalid_input", message, { field });
}

export const optional = <Value>(
  value: unknown,
  field: string,
  expect: (value: unknown, field: string) => Value,
): Value | undefined => (value === undefined || value === null ? undefined : expect(value, field));

export function expectChoice(value: unknown, field: string, choices: readonly unknown[]): void {
  if (!choices.includes(value)) throw invalid(field, `one of ${choices.join(", ")}`, value);
}

interface CheckedMessage {
  id: string;
  content: string;
  at: string;
  project: string | undefined;
  sessionId: string | undefined;
}

export function expectMessage(message: unknown, now: string): CheckedMessage {
  const fields = expectObject(message, "message");
  const id = expectId(fields.message_id, "message_id");
  const content = expectString(fields.content, "content");
  const at = optional(fields.created_at, "created_at", expectInstant) ?? now;
  refuseFuture(at, "created_at", now);
  const project = optional(fields.project, "project", expectId);
  return { id, content, at, project, sessionId: optional(fields.session_id, "session_id", expectId) };
}

export function expectForgetting(what: unknown): { session: string | undefined; text: string | undefined } {
  const fields = expectObject(what, "forgetting");
  const session = optional(fields.session, "session", expectString);
  const text = optional(fields.text, "text", expectString);
  if (session === undefined && text === undefined)
    throw new PcseError("invalid_input", "Name a session or a text to forget.");
  return { session, text };
}

export function expectMerge(merge: { names: unknown; into: unknown }): { names: string[]; into: string } {
  return { names: expectList(merge?.names, "names", expectString), into: expectString(merge.into, "into") };
}
