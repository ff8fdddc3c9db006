import { statSync } from "node:fs";
import type { FileStamp, StoredSession } from "@pcse/store";
import type { FileReading, HistoryFile, Problem } from "@pcse/transcripts";
import type { SessionRecord } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { countSkipped, type Progress } from "../intake/read-paths.ts";
import { readRecords } from "../intake/read-records.ts";
import { checkCitations } from "./cleaned-citations.ts";
import { isDatedAhead, withSeenAt } from "./clocks.ts";
import { deleteLeftovers, type Holdings, hold, holdLeftOut, noHoldings, unfiledKeys } from "./leftovers.ts";
import { createLocator } from "./locate.ts";
import type { ReadAhead } from "./read-ahead.ts";
import { RecapWriter } from "./recap.ts";
import { placed, type Recorder } from "./recorder.ts";
import { saveSessions } from "./save.ts";

/** A scan commits this often, so little is lost if the process is killed. */
const COMMIT_SESSIONS = 200;
const COMMIT_MILLISECONDS = 500;
/** These problems can clear up with no change to the file, so the next scan tries it again. */
const PASSING_PROBLEMS = ["unavailable", "not_found"];

export interface Tally {
  /** How many sessions were in the files that were read. */
  sessions_found: number;
  sessions_added: number;
  /** Sessions whose file had changed, or that an earlier release had read. */
  sessions_updated: number;
  /** Sessions that an earlier reading took for the person's, or stored under another key. */
  sessions_removed?: number;
  /** How many of each, by a singular noun phrase such as `damaged line`. */
  skipped: Record<string, number>;
  /** Files that could not be read, in whole or in part. `known` ones have not changed since they were tried. */
  problems: (Problem & { known: boolean })[];
  /** Of the files that were read, those with a session that is dated in the future. */
  dated_ahead?: string[];
}

export interface Job {
  context: Context;
  userId: string;
  recorder: Recorder;
  /** Each file's stamp, by path. Storing a file updates its entry. */
  stamps: Map<string, FileStamp>;
  readAhead?: ReadAhead | undefined;
}

/** Reads the files into the store, and counts in `result`. Gives the file of each session that got shorter. */
export async function storeFiles(
  { context, userId, recorder, stamps, readAhead }: Job,
  files: Map<string, HistoryFile>,
  result: Required<Tally>,
  onProgress?: (progress: Progress) => void,
): Promise<Map<string, string | undefined>> {
  const isUpgrade = [...files.keys()].some((path) => stamps.has(path) && !stamps.get(path)?.keys);
  const unfiled = unfiledKeys(isUpgrade ? (await context.store.snapshot(userId)).sessions : []);
  const earlierKeys = ({ file, identities }: Holdings): string[] =>
    stamps.get(file)?.keys ?? [...identities.keys()].flatMap((identity) => unfiled.get(identity) ?? []);

  const citations = checkCitations(
    await context.store.write(userId, (transaction) => transaction.decisions()),
  );
  const locate = createLocator(context, userId);
  const recaps = new RecapWriter();
  const amend: typeof locate = (session, file) => {
    citations.see(session);
    const located = locate(session, file);
    if (located !== session) recaps.exclude(file);
    return located;
  };

  const mustSee = ({ session_id, cwd }: SessionRecord, file: string): boolean => {
    const session = { session_id, cwd, exchanges: [] };
    return citations.concerns(session_id) || locate(session, file) !== session;
  };

  const shortened = new Map<string, string | undefined>();
  const newBatch = (): Batch => ({ sessions: [], files: [], begun: performance.now() });
  let batch = newBatch();
  // A stamp says that the file's sessions are stored, so it is never committed ahead of them.
  const commit = async (): Promise<void> => {
    const { sessions, files: closed } = batch;
    recaps.seal();
    const saved = await context.store.write(userId, async (transaction) => {
      await transaction.putFiles(closed.map(({ stamp }) => stamp));
      await citations.erase(transaction);
      const saved = await saveSessions(
        transaction,
        sessions.map((each) => ({ ...each, record: withSeenAt(each.record, context.now()) })),
      );
      let removed = 0;
      for (const { holdings } of closed)
        removed += await deleteLeftovers(transaction, holdings, earlierKeys(holdings));
      return { ...saved, removed };
    });
    result.sessions_added += saved.added;
    result.sessions_updated += saved.updated;
    result.sessions_removed += saved.removed;
    for (const key of saved.shortened)
      shortened.set(key, sessions.findLast(({ record }) => record.key === key)?.file);
    for (const { stamp } of closed) stamps.set(stamp.path, stamp);
    batch = newBatch();
  };

  let holdings: Holdings | undefined;
  let index = 0;
  const intake = await readRecords(
    { files: [...files.values()], problems: [] },
    {
      ...recorder.recording,
      amend,
      onProgress,
      recall: readAhead && (async (listed) => readAhead.recall(listed, mustSee)),
    },
    async (reading, awaitEvidence) => {
      holdings ??= noHoldings(reading.file);
      if (reading.kind === "session") {
        const session = placed(recorder.toStored(reading.record), reading.file, index++);
        if (hold(holdings, session))
          batch.sessions.push(isFile(reading.file) ? { ...session, file: reading.file } : session);
        result.sessions_found++;
        if (reading.series) recaps.exclude(reading.file);
        else recaps.add(reading.record);
        if (isDatedAhead(reading.record, context.now()) && result.dated_ahead.at(-1) !== reading.file)
          result.dated_ahead.push(reading.file);
      } else if (reading.kind === "file") {
        holdLeftOut(holdings, reading);
        const stamp = stampOf(files.get(reading.file), reading, recorder);
        const recap = recaps.close(reading, files.get(reading.file));
        if (stamp)
          batch.files.push({ stamp: { ...stamp, keys: [...holdings.sizes.keys()], recap }, holdings });
        holdings = undefined;
        index = 0;
      } else {
        recaps.exclude(reading.file);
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
  return shortened;
}

interface Batch {
  sessions: StoredSession[];
  /** Those that were read to their end. */
  files: { stamp: FileStamp; holdings: Holdings }[];
  begun: number;
}

function stampOf(
  file: HistoryFile | undefined,
  { problem }: FileReading,
  { version }: Recorder,
): FileStamp | undefined {
  if (!file || !isFile(file.path) || (problem && PASSING_PROBLEMS.includes(problem.code))) return undefined;
  const stamp = { path: file.path, stamp: file.stamp, version };
  return problem ? { ...stamp, problem: { code: problem.code, message: problem.message } } : stamp;
}

/** Standard input and pipes hold something else each time. */
export function isFile(path: string): boolean {
  try {
    return path !== "-" && !/^\/dev\/(stdin$|fd\/)/.test(path) && statSync(path).isFile();
  } catch {
    return false;
  }
}
