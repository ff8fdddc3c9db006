import { listFiles, type Problem, type Reading, readFiles } from "@pcse/transcripts";
import { PcseError } from "@pcse/types";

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

export function countSkipped(intake: Intake, reason: string, count = 1): void {
  if (count > 0) intake.skipped[reason] = (intake.skipped[reason] ?? 0) + count;
}

/** Streams what the paths hold to `take`, and keeps the books. */
export async function readPaths(
  paths: readonly string[],
  take: (reading: Reading) => void | Promise<void>,
  onProgress?: (progress: Progress) => void,
): Promise<Intake> {
  const { files, problems } = await listFiles([...paths]);
  const intake: Intake = { files: 0, bytes: 0, skipped: {}, problems };
  const totals = { total_files: files.length, total_bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };
  let sessions = 0;

  for await (const reading of readFiles(files)) {
    if (reading.kind === "session") sessions++;
    if (reading.kind === "file") {
      intake.files++;
      intake.bytes += reading.bytes;
      for (const { reason, count } of reading.skipped) countSkipped(intake, reason, count);
      if (reading.problem) intake.problems.push(reading.problem);
    }
    await take(reading);
    onProgress?.({ files: intake.files, bytes: intake.bytes, sessions, ...totals });
  }
  return intake;
}

export const nameOf = (paths: readonly string[]): string =>
  paths.map((path) => (path === "-" ? "standard input" : path)).join(", ");

/** A file's name at the start of a sentence. */
export const titleOf = (path: string): string => (path === "-" ? "Standard input" : path);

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
  const skipped = Object.entries(intake.skipped).map(
    ([reason, count]) => `${count} ${reason}${count === 1 ? "" : "s"}`,
  );
  const why = skipped.length > 0 ? ` (skipped ${skipped.join(", ")})` : "";
  return new PcseError(
    "not_found",
    `No sessions in ${nameOf(paths)}${why}. Name a history file, an export, or a folder of them.`,
  );
}
