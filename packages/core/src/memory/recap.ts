// A scan notes with each file what reading it gave, so that `run` can take its records from the store.
import type { FileStamp } from "@pcse/store";
import { type FileReading, type HistoryFile, projectOf } from "@pcse/transcripts";
import type { SessionRecord } from "@pcse/types";
import { shortDigest } from "./recorder.ts";

export const RECAP_VERSION = 1;

/**
 * It no longer fits once the store has changed the record in any way, as a forgetting does, or once the session's
 * folder belongs to another project.
 */
export const checksumOf = (record: SessionRecord): string =>
  shortDigest([record, record.cwd && projectOf(record.cwd)]);

/** Follows a scan, file by file. */
export class RecapWriter {
  readonly #excluded = new Set<string>();
  #checksums: string[] = [];
  #unsealed: { record: SessionRecord; checksums: string[] }[] = [];

  add(record: SessionRecord): void {
    this.#unsealed.push({ record, checksums: this.#checksums });
  }

  /** For a file that gave more than its records, or whose records are not as it gave them. */
  exclude(file: string): void {
    this.#excluded.add(file);
  }

  /** The recap lacks its checksums until the next `seal`. */
  close({ file, format, skipped, has_bad_lines }: FileReading, listed?: HistoryFile): FileStamp["recap"] {
    const checksums = this.#checksums;
    this.#checksums = [];
    if (this.#excluded.delete(file)) return undefined;
    return {
      version: RECAP_VERSION,
      checksums,
      format,
      skipped,
      has_bad_lines,
      is_incidental: listed?.is_incidental,
    };
  }

  /** Call it once the records have their evidence. */
  seal(): void {
    for (const { record, checksums } of this.#unsealed) checksums.push(checksumOf(record));
    this.#unsealed = [];
  }
}
