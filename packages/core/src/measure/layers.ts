// What the layer commands share: any input, from a transcript to a hash record, as a vector.
import { verify } from "@pcse/hash";
import type { StateSession } from "@pcse/state";
import type { Series } from "@pcse/transcripts";
import type { Scorer } from "@pcse/types";
import { expectNames, expectVector } from "@pcse/types/internal";
import { isObject } from "@pcse/util";
import { buildVector } from "@pcse/vector";
import type { Intake } from "../intake/read-paths.ts";
import { loadScorer } from "../scorers/load.ts";
import { type Dimension, type ScoredSession, toScores } from "./dimension.ts";
import { inFile, type LayerRecord } from "./ready.ts";
import { expectSessions, noScoresBy, type SurveyOptions, survey } from "./survey.ts";

export interface LayerInput {
  vector: number[];
  names?: string[];
  /** The scorer behind it, which a bare vector or hash record does not name. */
  scorer?: Dimension["scorer"];
  /** Given where the input was an embedding, which may have been standardised. */
  embedded?: { embedding: number[]; baseline?: string };
}

export interface LayerOptions extends Pick<SurveyOptions, "series" | "onProgress"> {
  /** Defaults to `clarification`, or to whatever a finished input holds. */
  scorer?: Scorer;
}

/** One input for each dimension, the default one first. Only a state file gives several. */
export type LayerInputs = [LayerInput, ...LayerInput[]];

const DEFAULT_SCORER = "clarification";

/** Layer 2's input and result, for each series that the paths hold. */
export async function readVectors(
  paths: readonly string[],
  options: LayerOptions,
): Promise<{ series: LayerInputs[]; intake: Intake }> {
  const scorer = options.scorer ?? (await loadScorer(DEFAULT_SCORER));
  const { intake, histories } = await survey(paths, { ...options, scorers: [scorer], asOriginal: true });
  const series = histories.map(({ layerRecord, dimensions }): LayerInputs => {
    if (layerRecord) return [inputFromRecord(layerRecord)];
    const [first, ...others] = pickDimensions(paths, dimensions, options.scorer);
    return [inputFromDimension(first), ...others.map(inputFromDimension)];
  });
  return { intake, series };
}

/** Layer 1, in input order. */
export async function readScores(
  paths: readonly string[],
  options: LayerOptions,
): Promise<{ scores: (StateSession & { scorer: Dimension["scorer"]; series?: Series })[]; intake: Intake }> {
  const scorer = options.scorer ?? (await loadScorer(DEFAULT_SCORER));
  const { intake, histories } = await survey(paths, { ...options, scorers: [scorer], asOriginal: true });
  const scores = histories.flatMap((history) => {
    expectSessions(history);
    const [{ scorer, sessions }] = pickDimensions(paths, history.dimensions, options.scorer);
    const positions = new Map(history.inputOrder.map((key, index) => [key, index]));
    const position = ({ record }: ScoredSession): number => positions.get(record?.key ?? "") ?? 0;
    const series = histories.length > 1 ? history.series : undefined;
    return sessions
      .toSorted((a, b) => position(a) - position(b))
      .map(({ score }) => ({ ...score, scorer, series }));
  });
  return { intake, scores };
}

function pickDimensions(
  paths: readonly string[],
  dimensions: Dimension[],
  asked: Scorer | undefined,
): [Dimension, ...Dimension[]] {
  const named = dimensions.filter(({ scorer }) => scorer.name === (asked?.name ?? DEFAULT_SCORER));
  const [first, ...others] = asked ? named : new Set([...named, ...dimensions]);
  if (first) return [first, ...others];
  throw noScoresBy(paths, asked?.name ?? "any scorer", dimensions);
}

function inputFromDimension(dimension: Dimension): LayerInput {
  return { scorer: dimension.scorer, vector: buildVector(toScores(dimension).sessions).vector };
}

function inputFromRecord({ file, value }: LayerRecord): LayerInput {
  return inFile(file, () => {
    if (!isObject(value)) return { vector: expectVector(value, "vector") };
    if ("hash" in value) {
      const { vector, names } = verify(value);
      return { vector, names };
    }
    if (!("embedding" in value)) return namedVector(value.vector, value.names);
    const embedding = expectVector(value.embedding, "embedding");
    const baseline = typeof value.baseline === "string" ? value.baseline : undefined;
    return {
      ...namedVector(value.raw_vector ?? embedding, value.raw_names),
      embedded: { embedding, baseline },
    };
  });
}

function namedVector(values: unknown, names: unknown): LayerInput {
  const vector = expectVector(values, "vector");
  return names === undefined ? { vector } : { vector, names: expectNames(names, vector.length, "names") };
}
