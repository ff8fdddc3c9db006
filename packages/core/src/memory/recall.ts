import { resolve } from "node:path";
import { pcseHome } from "@pcse/hooks";
import type { FileStamp } from "@pcse/store";
import type { HistoryFile, Problem } from "@pcse/transcripts";
import { PcseError, type SessionRecord } from "@pcse/types";
import { hasOwnStore, LOCAL_USER, ownDatabaseUrl } from "../context/location.ts";
import type { SessionFilter } from "../intake/filter.ts";
import type { Recalled } from "../intake/read-paths.ts";
import type { Recording } from "../intake/record.ts";
import { builtInScorers } from "../scorers/load.ts";
import { checksumOf, outdoes, RECAP_VERSION } from "./recap.ts";
import { shortDigest, versionWith } from "./recorder.ts";

/** A scan reads by absolute path. Other readers learn from a file's path, and may learn less from a relative one. */
const BLIND_TO_PATHS: unknown[] = ["chatgpt", "claude-ai", "claude-code"];

/**
 * Gives `analyze` the local user's stored records of the files that have not changed since a scan. It writes nothing,
 * and leaves to be read whatever the store does not hold exactly as a reading would give it. Only without a `config`
 * can a record differ: it then lacks any quote that the scan's configuration refused.
 */
export async function recallStored(
  files: HistoryFile[],
  { scorers, config, withStyle, since }: Recording & Pick<SessionFilter, "since">,
): Promise<Map<HistoryFile, Recalled[]>> {
  const known = new Map<HistoryFile, Recalled[]>();
  const home = pcseHome();
  if (!withStyle || !hasOwnStore(home)) return known;
  const { readFiled, sqlitePath } = await import("@pcse/store/internal");
  const url = ownDatabaseUrl(home);
  const builtIn = await builtInScorers();
  if (scorers.length !== builtIn.length || scorers.some((scorer, index) => scorer !== builtIn[index]))
    return known;

  const version = versionWith(scorers);
  const configDigest = config ? shortDigest(config) : "";
  const byPath = new Map(files.map((file) => [resolve(file.path), file]));
  const isCurrent = ({ path, stamp, recap, problem, version: its }: FileStamp): boolean => {
    const file = byPath.get(path);
    return (
      file !== undefined &&
      its === version &&
      stamp.startsWith(`${file.stamp} ${configDigest}`) &&
      recap?.version === RECAP_VERSION &&
      recap.is_incidental === file.is_incidental &&
      (file.path === path || (!problem && BLIND_TO_PATHS.includes(recap.format)))
    );
  };
  try {
    // A server that is slow to answer must not hold up a command that can do without it.
    if (sqlitePath(url) === undefined) return known;
    const filed = await readFiled(url, LOCAL_USER, [...byPath.keys()], isCurrent);
    const { stamps = [], records = [] } = filed ?? {};
    const current = new Set(stamps.flatMap(({ recap }) => recap?.checksums ?? []));
    const stored = new Map<string, Checked>();
    for (const { record, json } of records) {
      const checksum = checksumOf(record, json);
      if (current.has(checksum))
        stored.set(record.key, { record: config ? record : withNothingLearned(record), checksum });
    }
    for (const stamp of stamps) {
      const file = byPath.get(stamp.path) as HistoryFile;
      // Two copies may have begun at different times, so that only the lesser one is recent enough.
      const held = recordsOf(stamp, stored, since === undefined);
      if (held) known.set(file, readingsOf(file, stamp, held));
    }
  } catch (error) {
    // The files are the truth, so a store that cannot be read only costs time.
    if (!PcseError.is(error)) throw error;
  }
  return known;
}

/** A stored record that one of the unchanged files would give. */
interface Checked {
  record: SessionRecord;
  checksum: string;
}

/**
 * All the records of the file, or nothing. The store keeps one copy of a session. It may stand in for a lesser copy,
 * which would only have been counted and dropped.
 */
function recordsOf(
  { keys = [], recap }: FileStamp,
  stored: Map<string, Checked>,
  mayStandIn: boolean,
): SessionRecord[] | undefined {
  if (keys.length !== recap?.checksums.length) return undefined;
  const records: SessionRecord[] = [];
  for (let index = 0; index < keys.length; index++) {
    const held = stored.get(keys[index] as string);
    if (!held) return undefined;
    const isSame = held.checksum === recap.checksums[index];
    if (!isSame && !(mayStandIn && outdoes(held.record, recap.extents?.[index]))) return undefined;
    records.push(held.record);
  }
  return records;
}

const withNothingLearned = ({ terms: _terms, ...record }: SessionRecord): SessionRecord => ({
  ...record,
  evidence: [],
});

function readingsOf(
  { path: file, bytes }: HistoryFile,
  { recap, problem }: FileStamp,
  records: SessionRecord[],
): Recalled[] {
  const { format, skipped = [], has_bad_lines } = recap ?? {};
  return [
    ...records.map((record) => ({ kind: "recalled" as const, record, file })),
    {
      kind: "file",
      file,
      bytes,
      sessions: records.length,
      format,
      skipped,
      has_bad_lines,
      problem: problem && ({ file, ...problem } as Problem),
    },
  ];
}
