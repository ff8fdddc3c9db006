import type { Reading, Series } from "@pcse/transcripts";
import type { Session, SessionRecord } from "@pcse/types";
import { EvidenceQueue } from "./evidence-queue.ts";
import { type FileSource, type Intake, type Progress, readPaths } from "./read-paths.ts";
import { type Recording, recordWithoutEvidence } from "./record.ts";
import { verdictSharer } from "./shared-verdicts.ts";

export interface RecordingOptions extends Recording {
  /** Gives the session to record in place of the one that was read, or nothing to leave it out. */
  admit?: (session: Session, file: string) => Session | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** What a file holds, with a record in place of each session. */
export type Recorded =
  | { kind: "session"; record: SessionRecord; file: string; series?: Series }
  | Exclude<Reading, { kind: "session" }>;

/**
 * Turns files into records, for every use case that reads a history. Evidence is found on a second thread, so a
 * record lacks it when `take` gets it. It is there once this resolves, or once `awaitEvidence` does.
 */
export async function readRecords(
  source: FileSource,
  options: RecordingOptions,
  take: (recorded: Recorded, awaitEvidence: () => Promise<void>) => void | Promise<void>,
): Promise<Intake> {
  const { config, admit = (session) => session, onProgress } = options;
  const evidence = config && new EvidenceQueue(config);
  const awaitEvidence = async (): Promise<void> => evidence?.flush();
  const share = verdictSharer();

  const recordAndTake = async (reading: Reading): Promise<void> => {
    if (reading.kind !== "session") return take(reading, awaitEvidence);
    const { file, series } = reading;
    const session = admit(reading.session, file);
    if (!session) return;
    const record = await recordWithoutEvidence(session, options);
    for (const seen of Object.values(record.observations)) {
      if ("verdicts" in seen) seen.verdicts = seen.verdicts.map(share);
    }
    await evidence?.add(session, record);
    await take({ kind: "session", record, file, series }, awaitEvidence);
  };
  return readPaths(source, recordAndTake, onProgress).finally(() => evidence?.close());
}
