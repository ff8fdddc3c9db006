import { resolve } from "node:path";
import { pcseHome } from "@pcse/hooks";
import type { FileStamp } from "@pcse/store";
import type { HistoryFile, Problem } from "@pcse/transcripts";
import { PcseError, type SessionRecord } from "@pcse/types";
import { hasOwnStore, LOCAL_USER, ownDatabaseUrl } from "../context/location.ts";
import type { Recalled } from "../intake/read-paths.ts";
import type { Recording } from "../intake/record.ts";
import { builtInScorers } from "../scorers/load.ts";
import { checksumOf, RECAP_VERSION } from "./recap.ts";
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
  { scorers, config, withStyle }: Recording,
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
    const { stamps = [], sessions = [] } =
      (await readFiled(url, LOCAL_USER, [...byPath.keys()], isCurrent)) ?? {};
    const records = new Map(sessions.map(({ record }) => [record.key, record]));
    for (const stamp of stamps) {
      const file = byPath.get(stamp.path) as HistoryFile;
      const held = recordsOf(stamp, records)?.map((record) => (config ? record : withNothingLearned(record)));
      if (held) known.set(file, readingsOf(file, stamp, held));
    }
  } catch (error) {
    // The files are the truth, so a store that cannot be read only costs time.
    if (!PcseError.is(error)) throw error;
  }
  return known;
}

/** All the records of the file, or nothing. */
function recordsOf(
  { keys = [], recap }: FileStamp,
  stored: Map<string, SessionRecord>,
): SessionRecord[] | undefined {
  const records = keys.flatMap((key) => stored.get(key) ?? []);
  const isWhole =
    records.length === recap?.checksums.length &&
    records.every((record, index) => checksumOf(record) === recap.checksums[index]);
  return isWhole ? records : undefined;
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
