// `pcse reflect` scores the history for its packet, and then scans it. The scan takes those records.
import type { HistoryFile } from "@pcse/transcripts";
import type { SessionRecord } from "@pcse/types";
import type { Context } from "../context/context.ts";
import type { Recalled } from "../intake/read-paths.ts";
import type { Recorded } from "../intake/read-records.ts";

/** What files gave when they were last read in this process, as a scan would have read them. */
export class ReadAhead {
  readonly #listed: Map<string, HistoryFile>;
  readonly #configDigest: string;
  readonly #readings = new Map<string, Recalled[]>();

  /** The files must have been listed before they are read, so that a change in between shows in their stamps. */
  constructor(files: readonly HistoryFile[], { configDigest }: Context) {
    this.#listed = new Map(files.map((file) => [file.path, file]));
    this.#configDigest = configDigest;
  }

  add(reading: Recorded): void {
    const { file } = reading;
    const readings = this.#readings.get(file) ?? [];
    this.#readings.set(file, readings);
    if (reading.kind === "session" && !reading.series)
      readings.push({ kind: "recalled", record: reading.record, file });
    else if (reading.kind === "file" && (reading.problem?.code ?? "no_exchanges") === "no_exchanges")
      readings.push(reading);
    else this.exclude(file);
  }

  /** For a file whose records are not as it gave them. */
  exclude(file: string): void {
    this.#listed.delete(file);
  }

  /** Of a scan's files, those that have not changed since, and none of whose sessions it needs to see. */
  recall(
    files: readonly HistoryFile[],
    mustSee: (record: SessionRecord, file: string) => boolean,
  ): Map<HistoryFile, Recalled[]> {
    const known = new Map<HistoryFile, Recalled[]>();
    for (const file of files) {
      const listed = this.#listed.get(file.path);
      const readings = this.#readings.get(file.path) ?? [];
      const isSame =
        listed &&
        file.stamp === `${listed.stamp} ${this.#configDigest}` &&
        file.is_incidental === listed.is_incidental;
      // A file that was listed twice was read twice.
      const isWhole =
        readings.length > 0 && readings.findIndex(({ kind }) => kind === "file") === readings.length - 1;
      if (
        isSame &&
        isWhole &&
        !readings.some((each) => each.kind === "recalled" && mustSee(each.record, file.path))
      )
        known.set(file, readings);
    }
    return known;
  }
}

/** By the prepared packet, so that the records are held no longer than it is. */
export const readAheadFor = new WeakMap<object, ReadAhead>();
