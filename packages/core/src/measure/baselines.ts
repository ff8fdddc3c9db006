import { type Baseline, CORPUS_BASELINES, embed, fitBaseline } from "@pcse/embedding";
import { PcseError } from "@pcse/types";
import { buildVector } from "@pcse/vector";
import { readJsonFile } from "../intake/json-file.ts";
import { type Dimension, toScores } from "./dimension.ts";
import { inFile } from "./ready.ts";

const WINDOW = 10;
const FEWEST_SESSIONS = 2 * WINDOW;

/** The corpus has labels for two dimensions. Any other scorer is held against clarification's. */
export function corpusBaseline(scorerName: string | undefined): Baseline {
  return scorerName === "friction" ? CORPUS_BASELINES.friction : CORPUS_BASELINES.clarification;
}

/** A baseline from every run of ten sessions in a row, as the corpus's were made. */
export function fitHistoryBaseline(dimension: Dimension): Baseline {
  const { scorer, sessions } = toScores(dimension);
  if (sessions.length < FEWEST_SESSIONS) {
    const message = `A baseline needs ${FEWEST_SESSIONS} sessions or more, and the input has ${sessions.length}. Until then, --standardize uses the corpus's.`;
    throw new PcseError("invalid_input", message);
  }
  const windows = sessions
    .slice(WINDOW - 1)
    .map((_, start) => buildVector(sessions.slice(start, start + WINDOW)));
  return fitBaseline(windows, `${scorer.name}-${sessions.length}-sessions`);
}

export async function readBaseline(path: string): Promise<Baseline> {
  const baseline = (await readJsonFile(path)) as Baseline;
  // A trial embedding finds any fault in the baseline now, while the error can still name the file.
  inFile(path, () =>
    embed(buildVector([{ ratio: 0, session_score: 1 }]), undefined, { baseline: baseline || {} }),
  );
  return baseline;
}
