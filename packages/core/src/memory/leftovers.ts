// A record's key depends on how its session opens. So a file that is read again, after a cleaning or by a better
// reader, may leave its earlier record behind under another key, or turn out to hold no session of the person's.
import type { StoredSession, Transaction } from "@pcse/store";
import type { FileReading } from "@pcse/transcripts";
import { readerOf, sessionIdentity } from "./copies.ts";
import { followRenames, type Rename } from "./renames.ts";

/** What a file holds now. */
export interface Holdings {
  file: string;
  /** By record key. */
  sizes: Map<string, number>;
  /** The project of each session, by its identity. A session that the reader left out has none. */
  identities: Map<string, string | undefined>;
}

export const noHoldings = (file: string): Holdings => ({ file, sizes: new Map(), identities: new Map() });

/** False if the file has already given a longer copy of the session. */
export function hold({ sizes, identities }: Holdings, { record, place }: StoredSession): boolean {
  if (record.size < (sizes.get(record.key) ?? 0)) return false;
  sizes.set(record.key, record.size);
  identities.set(sessionIdentity({ ...record, place }), record.project);
  return true;
}

export function holdLeftOut({ identities }: Holdings, { format: source, left_out = [] }: FileReading): void {
  for (const session_id of left_out) {
    const identity = sessionIdentity({ source, session_id });
    if (!identities.has(identity)) identities.set(identity, undefined);
  }
}

/** Shorter ids, such as `s1`, are met in many files that people write themselves, which name no folder. */
const UNIQUE_ID_LENGTH = 16;

/** The keys of the records that release 0.1.0 read from some file, which it did not note, by their identity. */
export function unfiledKeys(sessions: readonly StoredSession[]): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const { record, place, version } of sessions) {
    const isRead =
      readerOf(record) === 1 && version !== undefined && Object.keys(record.observations).length > 0;
    const isDistinct = record.session_id.length >= UNIQUE_ID_LENGTH || record.cwd !== undefined;
    if (!isRead || !isDistinct) continue;
    const identity = sessionIdentity({ ...record, place });
    keys.set(identity, [...(keys.get(identity) ?? []), record.key]);
  }
  return keys;
}

/**
 * Deletes the earlier readings of the sessions that a file holds. A session that has vanished from its file stays,
 * as one does whose file has vanished. Gives how many were deleted.
 */
export async function deleteLeftovers(
  transaction: Transaction,
  { file, sizes, identities }: Holdings,
  earlierKeys: readonly string[],
): Promise<number> {
  const candidates = earlierKeys.filter((key) => !sizes.has(key));
  const found = candidates.length > 0 ? await transaction.sessions(candidates) : [];
  const leftovers = found.flatMap(({ record, place, file: origin = file }) => {
    const identity = sessionIdentity({ ...record, place });
    return origin === file && identities.has(identity) ? [{ record, identity }] : [];
  });
  if (leftovers.length === 0) return 0;
  await transaction.deleteSessions(leftovers.map(({ record }) => record.key));
  await transaction.noteErasure();
  const renames = leftovers.flatMap(({ record: { project: from }, identity }): Rename[] => {
    const to = identities.get(identity);
    return from && to && from !== to ? [{ from, to }] : [];
  });
  await followRenames(transaction, renames);
  return leftovers.length;
}
