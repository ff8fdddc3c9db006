import type { HistoryFile, Reading, Series } from "@pcse/transcripts";
import type { Session, SessionRecord } from "@pcse/types";
import { shareVerdicts, verdictSharer } from "@pcse/types/internal";
import { EvidenceQueue } from "./evidence-queue.ts";
import { type FileSource, type Intake, type Progress, type Recalled, readPaths } from "./read-paths.ts";
import { type Recording, recordWithoutEvidence } from "./record.ts";

/** Of these files, those that need not be read, each with what a reading would give. */
export type Recall = (files: HistoryFile[], recording: Recording) => Promise<Map<HistoryFile, Recalled[]>>;

export interface RecordingOptions extends Recording {
  /** False leaves a session out, before any work is done on it. */
  keeps?: (session: Session | SessionRecord) => boolean;
  /** Gives the session to record in place of the one that was read. */
  amend?: (session: Session, file: string) => Session;
  recall?: Recall | undefined;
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
  const { config, keeps = () => true, amend = (session) => session, recall, onProgress } = options;
  const evidence = config && new EvidenceQueue(config);
  const awaitEvidence = async (): Promise<void> => evidence?.flush();
  const share = verdictSharer();

  const recordAndTake = async (reading: Reading | Recalled): Promise<void> => {
    if (reading.kind === "recalled")
      return keeps(reading.record) ? take({ ...reading, kind: "session" }, awaitEvidence) : undefined;
    if (reading.kind !== "session") return take(reading, awaitEvidence);
    const { file, series } = reading;
    if (!keeps(reading.session)) return;
    const session = amend(reading.session, file);
    const record = await recordWithoutEvidence(session, options);
    shareVerdicts(record, share);
    await evidence?.add(session, record);
    await take({ kind: "session", record, file, series }, awaitEvidence);
  };
  return readPaths<Recalled>(
    source,
    recordAndTake,
    onProgress,
    recall && ((files) => recall(files, options)),
  ).finally(() => evidence?.close());
}
