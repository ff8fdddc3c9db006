import { resolve } from "node:path";
import type { FileStamp } from "@pcse/store";
import { findHistories, type HistoryFile, listFiles, type Problem } from "@pcse/transcripts";
import type { Context } from "../context/context.ts";
import type { Progress } from "../intake/read-paths.ts";
import { readAheadFor } from "./read-ahead.ts";
import { createRecorder, type Recorder } from "./recorder.ts";
import { redactStored } from "./redact-stored.ts";
import { renameStoredProjects } from "./renames.ts";
import { isFile, type Job, storeFiles, type Tally } from "./store-files.ts";

export interface ScanOptions {
  onProgress?: ((progress: Progress) => void) | undefined;
  /** What `preparePacket` gave. The files that it read are not scored again, unless they have changed. */
  after?: object | undefined;
}

export interface ScanResult extends Tally {
  /** The files and folders that were searched. */
  paths: string[];
  files_read: number;
  files_unchanged: number;
  /** How many quotes from an earlier release held something that this one takes for a secret. */
  quotes_redacted?: number;
  /** How many proposals now wait for the local user. */
  proposals?: number;
}

export async function scan(
  context: Context,
  userId: string,
  given: readonly string[] = [],
  { onProgress, after }: ScanOptions = {},
): Promise<ScanResult> {
  const paths =
    given.length > 0 ? given.map((path) => (path === "-" ? path : resolve(path))) : await findHistories();
  const recorder = await createRecorder(context);
  const stamps = new Map<string, FileStamp>();
  for (const stamp of await context.store.files(userId)) stamps.set(stamp.path, stamp);
  const { changed, unchanged, problems } = await plan(context, stamps, paths, recorder);
  const result: ScanResult & Required<Tally> = {
    paths,
    files_read: changed.size,
    files_unchanged: unchanged,
    sessions_found: 0,
    sessions_added: 0,
    sessions_updated: 0,
    sessions_removed: 0,
    skipped: {},
    problems,
    dated_ahead: [],
    quotes_redacted: await redactStored(context, userId),
  };
  if ([...stamps.values()].some(({ version }) => version !== recorder.version))
    await context.store.write(userId, renameStoredProjects);
  if (changed.size === 0) return result;

  const job = { context, userId, recorder, stamps, readAhead: after && readAheadFor.get(after) };
  const shortened = await storeFiles(job, changed, result, onProgress);
  if (shortened.size === 0) return result;
  // Where one file's copy of a session got shorter, another's may now be the longest.
  const others = [...stamps.values()].filter(
    ({ path, keys }) => keys?.some((key) => (shortened.get(key) ?? path) !== path) && isFile(path),
  );
  if (others.length > 0) {
    const { changed: again } = await plan(
      context,
      new Map(),
      others.map(({ path }) => path),
      recorder,
    );
    await storeFiles(job, again, { ...result, skipped: {}, problems: [], dated_ahead: [] });
  }
  return result;
}

interface Plan {
  changed: Map<string, HistoryFile>;
  unchanged: number;
  problems: ScanResult["problems"];
}

/** The files that have changed, and any from earlier scans that an older release read. */
async function plan(
  context: Context,
  stamps: Job["stamps"],
  paths: string[],
  { version }: Recorder,
): Promise<Plan> {
  const outdated = [...stamps.values()].filter((stamp) => stamp.version !== version && isFile(stamp.path));
  const listing = await listFiles([...paths, ...outdated.map(({ path }) => path)]);
  const problems = listing.problems.map((problem): Plan["problems"][0] => ({ ...problem, known: false }));
  const changed = new Map<string, HistoryFile>();
  const seen = new Set<FileStamp>();
  for (const file of listing.files) {
    const stamp = `${file.stamp} ${context.configDigest}`;
    const known = stamps.get(file.path);
    if (known?.stamp !== stamp || known.version !== version) changed.set(file.path, { ...file, stamp });
    else if (seen.size < seen.add(known).size && known.problem)
      problems.push({ ...(known.problem as Problem), file: file.path, known: true });
  }
  return { changed, unchanged: seen.size, problems };
}
