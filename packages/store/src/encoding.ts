import { createHash } from "node:crypto";
import { PcseError } from "@pcse/types";
import { shareVerdicts, verdictSharer } from "@pcse/types/internal";
import type { StoredSession } from "./store.ts";

const LONGEST_PLAIN_KEY = 200;

/**
 * Any string as a key that both databases keep apart from every other. JSON's escapes carry NUL and lone
 * surrogates, which PostgreSQL refuses or replaces; and its indexes hold only short keys.
 */
export function toKey(text: string): string {
  const escaped = JSON.stringify(text).slice(1, -1);
  return escaped.length <= LONGEST_PLAIN_KEY ? escaped : hashedKey(escaped);
}

/** A key that depends on an object's content, and not on the order of its fields. */
export function contentKey(value: object): string {
  return hashedKey(JSON.stringify(value, Object.keys(value).sort()));
}

// No escaped string starts with a bare quotation mark.
const hashedKey = (text: string): string => `"${createHash("sha256").update(text).digest("base64url")}`;

/** Selects all the values as one JSON list. Fetching a row costs several times what parsing it does. */
export const AS_ONE_LIST = "'[' || coalesce(string_agg(value, ','), '') || ']' as value";

export function parseValue<Value>({ value }: { value: string }): Value {
  try {
    return JSON.parse(value);
  } catch {
    throw new PcseError(
      "unavailable",
      'A row of the store is damaged. Restore the store from a backup, or move it aside and run "pcse scan".',
    );
  }
}

/** For the rows of one long read. */
export function sessionParser(): (row: { value: string }) => StoredSession {
  const share = verdictSharer();
  return (row) => {
    const session = parseValue<StoredSession>(row);
    shareVerdicts(session.record, share);
    return session;
  };
}
