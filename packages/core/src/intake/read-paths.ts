import {
  type FileReading,
  type HistoryFile,
  listFiles,
  type Problem,
  type Reading,
  readFiles,
} from "@pcse/transcripts";
import { PcseError, type SessionRecord } from "@pcse/types";
import { counted, nameOf } from "@pcse/util";

/** What was read, and what was not. */
export interface Intake {
  files: number;
  bytes: number;
  /** How many of each, by a singular noun phrase such as `damaged line`. */
  skipped: Record<string, number>;
  problems: Problem[];
}

export interface Progress {
  files: number;
  bytes: number;
  sessions: number;
  total_files: number;
  total_bytes: number;
}

export function countSkipped(intake: Pick<Intake, "skipped">, reason: string, count = 1): void {
  if (count > 0) intake.skipped[reason] = (intake.skipped[reason] ?? 0) + count;
}

/** Paths to search, or the files of a search that was made already. */
export type FileSource = readonly string[] | { files: HistoryFile[]; problems: Problem[] };

/** A file's records and its closing reading, from an earlier time that it was read. */
export type Recalled = { kind: "recalled"; record: SessionRecord; file: string } | FileReading;

/** The one loop over files. It streams what they hold to `take`, and counts what was read and what was not. */
export async function readPaths<Known extends Recalled = never>(
  source: FileSource,
  take: (reading: Reading | NoInfer<Known>) => void | Promise<void>,
  onProgress?: (progress: Progress) => void,
  recall?: (files: HistoryFile[]) => Promise<Map<HistoryFile, Known[]>>,
): Promise<Intake> {
  const { files, problems } = "files" in source ? source : await listFiles([...source]);
  const intake: Intake = { files: 0, bytes: 0, skipped: {}, problems };
  const totals = { total_files: files.length, total_bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  let sessions = 0;

  const known = await recall?.(files);
  const readings: AsyncIterable<Reading | Recalled> = known?.size
    ? readOthers(files, known)
    : readFiles(files);
  for await (const reading of readings) {
    if (reading.kind === "session" || reading.kind === "recalled") sessions++;
    if (reading.kind === "file") {
      intake.files++;
      intake.bytes += reading.bytes;
      for (const { reason, count } of reading.skipped) countSkipped(intake, reason, count);
      if (reading.problem) intake.problems.push(reading.problem);
    }
    await take(reading as Reading | Known);
    onProgress?.({ files: intake.files, bytes: intake.bytes, sessions, ...totals });
  }
  return intake;
}

/** In the order of the files, whether they are known or must be read. */
async function* readOthers(
  files: HistoryFile[],
  known: Map<HistoryFile, Recalled[]>,
): AsyncIterable<Reading | Recalled> {
  let next = 0;
  function* knownNext(): Iterable<Recalled> {
    for (
      let held = known.get(files[next] as HistoryFile);
      held;
      held = known.get(files[++next] as HistoryFile)
    )
      yield* held;
  }
  yield* knownNext();
  for await (const reading of readFiles(files.filter((file) => !known.has(file)))) {
    yield reading;
    if (reading.kind !== "file") continue;
    next++;
    yield* knownNext();
  }
}

/** The error for input that gave no session, with the best reason at hand. */
export function nothingFound(paths: readonly string[], intake: Intake, filteredOut = 0): PcseError {
  if (filteredOut > 0) {
    const message = `None of the ${filteredOut} sessions matches the filters. Run pcse without them to see its projects, tools and dates.`;
    return new PcseError("not_found", message);
  }
  const [first, ...others] = intake.problems;
  if (first) {
    const more = others.length > 0 ? `\n${others.length} more could not be read either.` : "";
    return new PcseError(first.code === "no_exchanges" ? "not_found" : first.code, first.message + more);
  }
  const skipped = Object.entries(intake.skipped).map(([reason, count]) => counted(count, reason));
  const why = skipped.length > 0 ? ` (skipped ${skipped.join(", ")})` : "";
  return new PcseError(
    "not_found",
    `No sessions in ${nameOf(paths)}${why}. Name a history file, an export, or a folder of them.`,
  );
}
