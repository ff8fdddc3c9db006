// Which of two copies of a session the store keeps.
import { isDeepStrictEqual } from "node:util";
import type { StoredSession } from "@pcse/store";
import type { SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { supersedes } from "../intake/settle.ts";

/** Release 0.1.0 noted no version of its readers. */
export const readerOf = ({ reader = 1 }: SessionRecord): number => reader;

/** A file is the truth about what came from it, even where it has been cut or cleaned since. */
const isRereading = (copy: StoredSession, rival: StoredSession): boolean =>
  copy.file !== undefined && copy.file === rival.file;

const NO_CONTENT = { key: "", session_id: "", observations: {}, evidence: [] };

/** Among copies from different files that one release read, this is a total order. */
export function replaces(copy: StoredSession, rival: StoredSession): boolean {
  if (isRereading(copy, rival)) return !isDeepStrictEqual(asJson(copy), asJson(rival));
  // A later reader takes less from a transcript, since it leaves out more machine text.
  const newer = readerOf(copy.record) - readerOf(rival.record);
  if (newer !== 0 && (newer > 0 ? copy : rival).file !== undefined) return newer > 0;

  const isRescored =
    copy.version !== undefined && rival.version !== undefined && copy.version !== rival.version;
  const extentOf = ({ record }: StoredSession): SessionRecord => ({
    ...NO_CONTENT,
    size: isRescored ? 0 : record.size,
    exchanges: record.exchanges.map(({ at }) => ({ at })),
  });
  if (supersedes(extentOf(rival), extentOf(copy))) return false;
  if (isRescored || supersedes(extentOf(copy), extentOf(rival))) return true;
  // What was read here has its quotes and facts, which an imported copy lacks.
  if ((copy.version === undefined) !== (rival.version === undefined)) return copy.version !== undefined;
  // Of equal copies, the one whose file is known can be kept up to date.
  if ((copy.file === undefined) !== (rival.file === undefined)) return copy.file !== undefined;
  const [ours, theirs] = [JSON.stringify(copy.record), JSON.stringify(rival.record)];
  const order = ours.length - theirs.length || byCodePoint(theirs, ours);
  return (order || byCodePoint(rival.place ?? "", copy.place ?? "")) > 0;
}

const asJson = (session: StoredSession): unknown => JSON.parse(JSON.stringify(session));

/** Only a folder that is still there can show its remote, so a later reading must not take that name away. */
export function withBestName(copy: StoredSession, rival: StoredSession | undefined): StoredSession {
  const { cwd, project } = rival?.record ?? {};
  const isWorse =
    cwd !== undefined &&
    cwd === copy.record.cwd &&
    project?.includes("/") &&
    !copy.record.project?.includes("/");
  return isWorse ? { ...copy, record: { ...copy.record, project } } : copy;
}

/** What tells a session from its file's others, where its key cannot. */
export type Identity = Pick<SessionRecord, "source" | "session_id" | "started_at"> &
  Pick<StoredSession, "place">;

/** A reader makes such an id from the text, where the file has none. */
const MADE_ID = /^[\da-f]{16}(?:-\d+)?$/;

/** Equal for two readings of one session, though its opening words, and so its key, have changed. */
export function sessionIdentity({ source, session_id, started_at, place }: Identity): string {
  return JSON.stringify([source, MADE_ID.test(session_id) ? (started_at ?? place) : session_id]);
}
