import type { Config } from "@pcse/profile";
import type { Reading, Series } from "@pcse/transcripts";
import { PcseError, type Scorer, type SessionRecord } from "@pcse/types";
import { type Dimension, scoreRecords } from "./dimension.ts";
import { matcherFor, type SessionFilter } from "./filter.ts";
import { countSkipped, type Intake, nothingFound, type Progress, readPaths } from "./intake.ts";
import { type LayerRecord, readyDimensions } from "./ready.ts";
import { recordSession } from "./record.ts";
import { builtInScorers } from "./scorers.ts";
import { settleRecords } from "./settle.ts";

export interface AnalyzeOptions extends SessionFilter {
  /** Defaults to the four built-in dimensions. */
  scorers?: readonly Scorer[];
  /** With one, the records also hold evidence of what the person keeps saying. */
  config?: Config;
  /** Which of a file's two series to take. Defaults to `series_a`. */
  series?: Series;
  onProgress?: (progress: Progress) => void;
}

export interface Analysis {
  intake: Intake;
  /** One for each session, oldest first. Empty where the input held ready scores. */
  records: SessionRecord[];
  dimensions: Dimension[];
}

/** Reads, scores and de-duplicates all that the paths hold. Only records stay in memory, and nothing is written. */
export async function analyze(paths: readonly string[], options: AnalyzeOptions = {}): Promise<Analysis> {
  const { intake, records, dimensions, layerRecord } = await survey(paths, options);
  if (layerRecord) {
    const message = `${layerRecord.file} holds a later layer's result, and no sessions. Give it to pcse embed, hash, compare, diff or verify.`;
    throw new PcseError("invalid_input", message);
  }
  return { intake, records, dimensions };
}

export interface Survey extends Analysis {
  /** Record keys, as they were met. */
  inputOrder: string[];
  hasSeries: boolean;
  /** Given in place of dimensions, where the input was a vector, an embedding or a hash record. */
  layerRecord?: LayerRecord;
}

export async function survey(paths: readonly string[], options: AnalyzeOptions): Promise<Survey> {
  const scorers = options.scorers ?? (await builtInScorers());
  const matches = matcherFor(options);
  const copies: SessionRecord[] = [];
  const ready: Extract<Reading, { kind: "score" | "record" }>[] = [];
  let hasSeries = false;
  let filteredOut = 0;

  const intake = await readPaths(
    paths,
    async (reading) => {
      if (reading.kind !== "record" && reading.series) {
        hasSeries = true;
        if (reading.series !== (options.series ?? "series_a")) return;
      }
      if (reading.kind !== "session") ready.push(reading);
      else if (!matches(reading.session)) filteredOut++;
      else copies.push(await recordSession(reading.session, { scorers, config: options.config }));
    },
    options.onProgress,
  );
  const found = { intake, hasSeries, inputOrder: copies.map(({ key }) => key) };

  if (copies.length === 0 && ready.length > 0 && filteredOut === 0) {
    return { ...found, records: [], ...readyDimensions(ready, scorers, matches) };
  }
  if (copies.length === 0) throw nothingFound(paths, intake, filteredOut);
  const records = settleRecords(copies);
  countSkipped(intake, "repeated session", copies.length - records.length);
  countSkipped(intake, "filtered-out session", filteredOut);
  countSkipped(intake, "earlier result", ready.length);
  return { ...found, records, dimensions: scoreRecords(records, scorers) };
}
