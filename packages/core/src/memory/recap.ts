// A scan notes with each file what reading it gave, so that `run` can take its records from the store.
import { hash } from "node:crypto";
import type { FileStamp } from "@pcse/store";
import { type FileReading, type HistoryFile, projectOf } from "@pcse/transcripts";
import type { SessionRecord } from "@pcse/types";
import { endOf } from "../intake/settle.ts";

export const RECAP_VERSION = 2;

const digestOf = (text: string): string => hash("sha256", text, "base64url").slice(0, 12);

/**
 * It no longer fits once the store has changed the record in any way, as a forgetting does, or once the session's
 * folder belongs to another project.
 */
export const checksumOf = (record: SessionRecord, json = JSON.stringify(record)): string =>
  digestOf(`${json} ${record.cwd && projectOf(record.cwd)}`);

/** Where a session belongs, and then the figures by which `supersedes` chooses among its copies. */
function extentOf(record: SessionRecord): string {
  const { source, project, cwd, exchanges, size } = record;
  const home = digestOf(JSON.stringify([source, project, cwd, cwd && projectOf(cwd)]));
  return [home, endOf(record), exchanges.length, size].join(" ");
}

/** Whether a record is sure to be chosen over the copy that had this extent, and to pass the same filters of place. */
export function outdoes(record: SessionRecord, extent = ""): boolean {
  const [ourHome, ...ours] = extentOf(record).split(" ");
  const [theirHome, ...theirs] = extent.split(" ");
  const lead = ours.map((figure, index) => Number(figure) - Number(theirs[index])).find(Boolean) ?? 0;
  return ourHome === theirHome && lead > 0;
}

type Notes = { checksums: string[]; extents: string[] };

/** Follows a scan, file by file. */
export class RecapWriter {
  readonly #excluded = new Set<string>();
  #notes: Notes = { checksums: [], extents: [] };
  #unsealed: { record: SessionRecord; notes: Notes }[] = [];

  add(record: SessionRecord): void {
    this.#unsealed.push({ record, notes: this.#notes });
  }

  /** For a file that gave more than its records, or whose records are not as it gave them. */
  exclude(file: string): void {
    this.#excluded.add(file);
  }

  /** The recap lacks its checksums until the next `seal`. */
  close({ file, format, skipped, has_bad_lines }: FileReading, listed?: HistoryFile): FileStamp["recap"] {
    const notes = this.#notes;
    this.#notes = { checksums: [], extents: [] };
    if (this.#excluded.delete(file)) return undefined;
    return {
      version: RECAP_VERSION,
      ...notes,
      format,
      skipped,
      has_bad_lines,
      is_incidental: listed?.is_incidental,
    };
  }

  /** Call it once the records have their evidence. */
  seal(): void {
    for (const { record, notes } of this.#unsealed) {
      notes.checksums.push(checksumOf(record));
      notes.extents.push(extentOf(record));
    }
    this.#unsealed = [];
  }
}
