import { type Config, eraseForgotten } from "@pcse/profile";
import type { Style } from "@pcse/style";
import type { FileReading, Series } from "@pcse/transcripts";
import { type Decision, PcseError, type Scorer, type Session, type SessionRecord } from "@pcse/types";
import { nameOf } from "@pcse/util";
import { matcherFor, type SessionFilter } from "../intake/filter.ts";
import { projectNamesOf, withPresentName } from "../intake/project-names.ts";
import { countSkipped, type Intake, nothingFound, type Progress } from "../intake/read-paths.ts";
import { type Recall, readRecords } from "../intake/read-records.ts";
import { settleRecords } from "../intake/settle.ts";
import { type Dimension, scoreRecords } from "./dimension.ts";
import { type LayerRecord, type Ready, readyDimensions } from "./ready.ts";

export interface SurveyOptions extends SessionFilter {
  scorers: readonly Scorer[];
  /** If it is given, the records also hold evidence of what the person keeps saying. */
  config?: Config;
  /** Whether the records also hold what a style is folded from. */
  withStyle?: boolean;
  /** The person's decisions. Whatever they have forgotten is erased from the records. */
  decisions?: readonly Decision[];
  /** Where to find the records of files that were read before, such as `recallStored`. */
  recall?: Recall | undefined;
  /** Takes only this one of a file's two series. */
  series?: Series;
  onProgress?: (progress: Progress) => void;
}

interface Strictness {
  /** Reads a lone file of the original's as the original does: a list may be empty, and counts only if whole. */
  asOriginal?: boolean;
}

/** One series of sessions. Only the original's two-series files give more than one. */
export interface SurveyedSeries {
  series?: Series;
  /** One for each session, oldest first. Empty where the input was scored already. */
  records: SessionRecord[];
  dimensions: Dimension[];
  /** The records' keys, in the order in which they were read. */
  inputOrder: string[];
  /** Given in place of dimensions, where the input was a vector, an embedding or a hash record. */
  layerRecord?: LayerRecord;
  /** The style that a state file came with. */
  savedStyle?: Style;
}

interface Found {
  copies: SessionRecord[];
  ready: Ready[];
}

const SERIES_ORDER = [undefined, "series_a", "series_b"] as const;

/** Reads, scores and de-duplicates all that the paths hold. Only records stay in memory. */
export async function survey(
  paths: readonly string[],
  options: SurveyOptions & Strictness,
): Promise<{ intake: Intake; histories: [SurveyedSeries, ...SurveyedSeries[]] }> {
  const matches = matcherFor(options);
  const bySeries = new Map<Series | undefined, Found>();
  let filteredOut = 0;
  let lastFile: FileReading | undefined;

  const { decisions = [] } = options;
  const merges = projectNamesOf([], decisions);
  const keeps = (session: Session | SessionRecord): boolean => {
    if (matches(withPresentName(session, merges))) return true;
    filteredOut++;
    return false;
  };
  const intake = await readRecords(paths, { ...options, keeps }, (reading) => {
    if (reading.kind === "file") {
      lastFile = reading;
      return;
    }
    const series = reading.kind === "record" ? undefined : reading.series;
    const found = bySeries.get(series) ?? { copies: [], ready: [] };
    if (reading.kind === "session") found.copies.push(reading.record);
    else found.ready.push(reading);
    bySeries.set(series, found);
  });

  const own = intake.files === 1 && lastFile?.format === "pcse" ? lastFile : undefined;
  if (own?.problem?.code === "no_exchanges") {
    const message = `${nameOf([own.file])} is an empty list.`;
    intake.problems = [{ ...own.problem, message }];
    if (options.asOriginal) bySeries.set(undefined, { copies: [], ready: [] });
  } else if (own) {
    expectWhole(own, [...bySeries.values()], options);
  }
  if (bySeries.size === 0) throw nothingFound(paths, intake, filteredOut);
  countSkipped(intake, "filtered-out session", filteredOut);

  const [first, ...others] = SERIES_ORDER.flatMap((series): SurveyedSeries[] => {
    const found = bySeries.get(series);
    if (!found || (options.series && series !== options.series)) return [];
    const { copies, ready } = found;
    const inputOrder = copies.map(({ key }) => key);
    if (copies.length === 0) {
      const { unmatched, ...given } = readyDimensions(ready, options.scorers, matches);
      if (unmatched > 0 && given.dimensions.every(({ sessions }) => sessions.length === 0))
        throw nothingFound(paths, intake, unmatched);
      countSkipped(intake, "filtered-out session", unmatched);
      return [{ series, records: [], inputOrder, ...given }];
    }

    const names = projectNamesOf(copies, decisions);
    const records = settleRecords(copies).map((record) =>
      withPresentName(eraseForgotten(record, decisions), names),
    );
    countSkipped(intake, "repeated session", copies.length - records.length);
    countSkipped(intake, "earlier result", ready.length);
    return [{ series, records, inputOrder, dimensions: scoreRecords(records, options.scorers) }];
  });
  if (!first) {
    throw new PcseError("not_found", `${nameOf(paths)} holds no ${options.series}. Leave out --series.`);
  }
  return { intake, histories: [first, ...others] };
}

/** Refuses a series that was read only in part, since its slope and its hash would be wrong without a sign. */
function expectWhole(
  { file, problem, has_bad_lines }: FileReading,
  found: Found[],
  { asOriginal }: Strictness,
): void {
  // JSON Lines are appended to, and are expected to have the odd bad line.
  const holdsScores = found.some(({ ready }) => ready.length > 0);
  if (problem && problem.code !== "no_exchanges" && (holdsScores || (asOriginal && !has_bad_lines)))
    throw new PcseError(problem.code, problem.message);
  if (found.some(({ copies, ready }) => copies.length > 0 && ready.length > 0)) {
    const message = `${nameOf([file])} mixes sessions with ready scores. Give one kind: pcse score --json turns sessions into scores.`;
    throw new PcseError("invalid_input", message);
  }
}

export function expectSessions({ layerRecord }: SurveyedSeries): void {
  if (!layerRecord) return;
  const message = `${nameOf([layerRecord.file])} holds a later layer's result, and no sessions. Give it to pcse embed, hash, compare, diff or verify.`;
  throw new PcseError("invalid_input", message);
}

export function noScoresBy(paths: readonly string[], wanted: string, dimensions: Dimension[]): PcseError {
  const held = dimensions.map(({ scorer }) => scorer.name).join(", ") || "none";
  return new PcseError("not_found", `${nameOf(paths)} has no scores by ${wanted}. Its scorers are: ${held}.`);
}
