import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { FileStamp, StoredSession } from "@pcse/store";
import {
  type FileReading,
  findHistories,
  type HistoryFile,
  listFiles,
  type Problem,
} from "@pcse/transcripts";
import type { Context } from "../context/context.ts";
import { countSkipped, type Progress } from "../intake/read-paths.ts";
import { readRecords } from "../intake/read-records.ts";
import { checkCitations } from "./cleaned-citations.ts";
import { isDatedAhead, withSeenAt } from "./clocks.ts";
import { createLocator } from "./locate.ts";
import { createRecorder, placed, type Recorder } from "./recorder.ts";
import { redactStored } from "./redact-stored.ts";
import { saveSessions } from "./save.ts";

export interface ScanOptions {
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface ScanResult {
  /** The files and folders that were searched. */
  paths: string[];
  files_read: number;
  files_unchanged: number;
  /** In the files that were read. */
  sessions_found: number;
  sessions_added: number;
  /** Sessions that had grown, or were rescored. */
  sessions_updated: number;
  /** How many of each, by a singular noun phrase such as `damaged line`. */
  skipped: Record<string, number>;
  /** Files that could not be read, in whole or in part. `known` ones have not changed since they were tried. */
  problems: (Problem & { known: boolean })[];
  /** Of the files that were read, those with a session that is dated in the future. */
  dated_ahead: string[];
  /** How many quotes from an earlier release held something that this one takes for a secret. */
  quotes_redacted: number;
  /** How many proposals now wait for the local user. */
  proposals?: number;
}

/** A scan commits this often, so little is lost if the process is killed. */
const COMMIT_SESSIONS = 200;
const COMMIT_MILLISECONDS = 500;
/** These problems can clear up with no change to the file, so the next scan tries it again. */
const PASSING_PROBLEMS = ["unavailable", "not_found"];

export async function scan(
  context: Context,
  userId: string,
  given: readonly string[] = [],
  { onProgress }: ScanOptions = {},
): Promise<ScanResult> {
  const paths =
    given.length > 0 ? given.map((path) => (path === "-" ? path : resolve(path))) : await findHistories();
  const recorder = await createRecorder(context);
  const { changed, unchanged, problems } = await plan(context, userId, paths, recorder);
  const result: ScanResult = {
    paths,
    files_read: changed.size,
    files_unchanged: unchanged,
    sessions_found: 0,
    sessions_added: 0,
    sessions_updated: 0,
    skipped: {},
    problems,
    dated_ahead: [],
    quotes_redacted: await redactStored(context, userId),
  };
  if (changed.size === 0) return result;

  const citations = checkCitations(
    await context.store.write(userId, (transaction) => transaction.decisions()),
  );
  const locate = createLocator(context, userId);
  const admit: typeof locate = (session, file) => {
    citations.see(session);
    return locate(session, file);
  };

  let batch = { sessions: [] as StoredSession[], stamps: [] as FileStamp[], begun: performance.now() };
  // A stamp says that the file's sessions are stored, so it is never committed ahead of them.
  const commit = async (): Promise<void> => {
    const { added, updated } = await context.store.write(userId, async (transaction) => {
      await transaction.putFiles(batch.stamps);
      await citations.erase(transaction);
      return saveSessions(
        transaction,
        batch.sessions.map((each) => ({ ...each, record: withSeenAt(each.record, context.now()) })),
      );
    });
    result.sessions_added += added;
    result.sessions_updated += updated;
    batch = { sessions: [], stamps: [], begun: performance.now() };
  };

  let index = 0;
  const intake = await readRecords(
    { files: [...changed.values()], problems: [] },
    { ...recorder.recording, admit, onProgress },
    async (reading, awaitEvidence) => {
      if (reading.kind === "session") {
        batch.sessions.push(placed(recorder.toStored(reading.record), reading.file, index++));
        result.sessions_found++;
        if (isDatedAhead(reading.record, context.now()) && result.dated_ahead.at(-1) !== reading.file)
          result.dated_ahead.push(reading.file);
      } else if (reading.kind === "file") {
        batch.stamps.push(...stampOf(changed.get(reading.file), reading, recorder));
        index = 0;
      } else {
        countSkipped(result, reading.kind === "score" ? "ready-made score" : "state or result file");
      }
      const isDue = performance.now() - batch.begun > COMMIT_MILLISECONDS;
      if (!isDue && batch.sessions.length < COMMIT_SESSIONS) return;
      await awaitEvidence();
      await commit();
    },
  );
  await commit();
  for (const [reason, count] of Object.entries(intake.skipped)) countSkipped(result, reason, count);
  for (const problem of intake.problems) result.problems.push({ ...problem, known: false });
  return result;
}

interface Plan {
  changed: Map<string, HistoryFile>;
  unchanged: number;
  problems: ScanResult["problems"];
}

/** The files that have changed, and any from earlier scans that an older release scored. */
async function plan(context: Context, userId: string, paths: string[], { version }: Recorder): Promise<Plan> {
  const stamps = new Map((await context.store.files(userId)).map((stamp) => [stamp.path, stamp]));
  const outdated = [...stamps.values()].filter((stamp) => stamp.version !== version && isFile(stamp.path));
  const listing = await listFiles([...paths, ...outdated.map(({ path }) => path)]);
  const problems = listing.problems.map((problem): Plan["problems"][0] => ({ ...problem, known: false }));
  const changed = new Map<string, HistoryFile>();
  let unchanged = 0;
  for (const file of new Map(listing.files.map((each) => [each.path, each])).values()) {
    const stamp = `${file.stamp} ${context.configDigest}`;
    const known = stamps.get(file.path);
    if (known?.stamp !== stamp || known.version !== version) {
      changed.set(file.path, { ...file, stamp });
      continue;
    }
    unchanged++;
    if (known.problem) problems.push({ ...(known.problem as Problem), file: file.path, known: true });
  }
  return { changed, unchanged, problems };
}

function stampOf(
  file: HistoryFile | undefined,
  { problem }: FileReading,
  { version }: Recorder,
): FileStamp[] {
  if (!file || !isFile(file.path) || (problem && PASSING_PROBLEMS.includes(problem.code))) return [];
  const stamp = { path: file.path, stamp: file.stamp, version };
  return [problem ? { ...stamp, problem: { code: problem.code, message: problem.message } } : stamp];
}

/** Standard input and pipes hold something else each time. */
function isFile(path: string): boolean {
  try {
    return path !== "-" && !/^\/dev\/(stdin$|fd\/)/.test(path) && statSync(path).isFile();
  } catch {
    return false;
  }
}
