// What is dated in the future comes from a wrong clock. It is kept, but must not outrank what the person says today.
import { isAhead } from "@pcse/profile/internal";
import { type Decision, PcseError, type SessionRecord } from "@pcse/types";
import { identityOf } from "./save.ts";

/** A time with no zone may be this far ahead and yet be right, so only a later one is distrusted for good. */
const LARGEST_OFFSET_MS = 14 * 3_600_000;

const endOf = ({ started_at, exchanges }: SessionRecord): number =>
  exchanges.reduce(
    (end, { at }) => Math.max(end, Date.parse(at ?? "") || 0),
    Date.parse(started_at ?? "") || 0,
  );

export const isDatedAhead = (record: SessionRecord, now: string): boolean =>
  isAhead(endOf(record), Date.parse(now));

/** Notes when such a record was seen, or it would outrank everything on the day that its dates come round. */
export const withSeenAt = (record: SessionRecord, now: string): SessionRecord =>
  isAhead(endOf(record) - LARGEST_OFFSET_MS, Date.parse(now)) ? { ...record, seen_at: now } : record;

/**
 * A file's decisions, less any approval from the future that would undo a rejection or a forgetting which the file
 * knows nothing of. Which of the two came first cannot be told, so the cautious one stands.
 */
export function withoutFutureOverrides(
  arrivals: readonly Decision[],
  stored: readonly Decision[],
  now: string,
): Decision[] {
  const inFile = new Set(arrivals.map(identityOf));
  const refusals = stored.filter(
    (each) => ["reject", "forget"].includes(each.action) && !inFile.has(identityOf(each)),
  );
  return arrivals.filter(({ action, at, item_id, wordings }, index) => {
    if (Number.isNaN(Date.parse(at))) {
      const field = `decisions.${index}.at`;
      throw new PcseError("invalid_input", `${field} is no time (${at}).`, { field });
    }
    if (!["accept", "add", "edit"].includes(action) || !isAhead(Date.parse(at), Date.parse(now))) return true;
    return !refusals.some(
      (other) =>
        Date.parse(other.at) < Date.parse(at) &&
        (other.item_id === item_id || other.wordings.some((wording) => wordings.includes(wording))),
    );
  });
}
