import { listFiles, type Problem, type Reading, readFiles } from "@pcse/transcripts";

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
  total_files: number;
  total_bytes: number;
}

export function countSkipped(intake: Intake, reason: string, count = 1): void {
  if (count > 0) intake.skipped[reason] = (intake.skipped[reason] ?? 0) + count;
}

/** Streams what the paths hold to `take`, and keeps the books. */
export async function readPaths(
  paths: readonly string[],
  take: (reading: Exclude<Reading, { kind: "file" }>) => void | Promise<void>,
  onProgress?: (progress: Progress) => void,
): Promise<Intake> {
  const { files, problems } = await listFiles([...paths]);
  const intake: Intake = { files: 0, bytes: 0, skipped: {}, problems };
  const totals = { total_files: files.length, total_bytes: files.reduce((sum, { bytes }) => sum + bytes, 0) };

  for await (const reading of readFiles(files)) {
    if (reading.kind === "file") {
      intake.files++;
      intake.bytes += reading.bytes;
      for (const { reason, count } of reading.skipped) countSkipped(intake, reason, count);
      if (reading.problem) intake.problems.push(reading.problem);
    } else {
      await take(reading);
    }
    onProgress?.({ files: intake.files, bytes: intake.bytes, ...totals });
  }
  return intake;
}
