import type { Style } from "@pcse/style";
import type { Scorer, SessionRecord } from "@pcse/types";
import { countSkipped, type Intake } from "../intake/read-paths.ts";
import { builtInScorers } from "../scorers/load.ts";
import type { Dimension } from "./dimension.ts";
import { expectSessions, noScoresBy, type SurveyOptions, survey } from "./survey.ts";

export interface AnalyzeOptions extends Omit<SurveyOptions, "scorers"> {
  /** Defaults to the four built-in dimensions. */
  scorers?: readonly Scorer[];
}

export interface Analysis {
  intake: Intake;
  /** One for each session, oldest first. Empty where the input was scored already. */
  records: SessionRecord[];
  dimensions: Dimension[];
  /** The style that a state file came with. */
  savedStyle?: Style;
}

/** Reads and scores a history, and writes nothing. If a file holds two series, it takes the first, unless told which. */
export async function analyze(paths: readonly string[], options: AnalyzeOptions = {}): Promise<Analysis> {
  const scorers = options.scorers ?? (await builtInScorers());
  const { intake, histories } = await survey(paths, { withStyle: true, ...options, scorers });
  const [history, ...others] = histories;
  expectSessions(history);
  for (const { series, dimensions } of others) {
    countSkipped(intake, `${series} session`, dimensions[0]?.sessions.length ?? 0);
  }
  // A state file holds whatever scorers wrote it.
  const asked = options.scorers?.map(({ name }) => name);
  const dimensions = history.dimensions.filter(({ scorer }) => asked?.includes(scorer.name) ?? true);
  if (asked?.length && dimensions.length === 0)
    throw noScoresBy(paths, asked.join(" or "), history.dimensions);
  const { records, savedStyle } = history;
  return { intake, records, dimensions, ...(savedStyle && { savedStyle }) };
}
