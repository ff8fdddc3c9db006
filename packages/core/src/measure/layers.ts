// What the layer commands share: any input, from a transcript to a hash record, as a vector.
import { verify } from "@pcse/hash";
import { verifyState } from "@pcse/state";
import type { Series } from "@pcse/transcripts";
import { PcseError, type Scorer } from "@pcse/types";
import { expectNames, expectVector, isObject } from "@pcse/types/internal";
import { buildVector } from "@pcse/vector";
import { type AnalyzeOptions, survey } from "./analyze.ts";
import { type Dimension, toScores } from "./dimension.ts";
import type { Intake } from "./intake.ts";
import { readJsonFile } from "./json-file.ts";
import { inFile, isState, type LayerRecord } from "./ready.ts";
import { loadScorer } from "./scorers.ts";

export interface LayerInput {
  vector: number[];
  names?: string[];
  /** Unknown for a bare vector or record. */
  scorer?: Dimension["scorer"];
  /** Given where the input was an embedding, which may have been standardised. */
  embedded?: { embedding: number[]; baseline?: string };
}

export interface LayerOptions extends Pick<AnalyzeOptions, "series" | "onProgress"> {
  /** Defaults to `clarification`, or to whatever a finished input holds. */
  scorer?: Scorer;
}

export const DEFAULT_SCORER = "clarification";

/** One input for each dimension that the paths give, the default one first. Only a state file gives several. */
export async function readLayerInputs(
  paths: readonly string[],
  options: LayerOptions,
): Promise<{ inputs: [LayerInput, ...LayerInput[]]; intake: Intake }> {
  const scorer = options.scorer ?? (await loadScorer(DEFAULT_SCORER));
  const { intake, dimensions, layerRecord, hasSeries } = await survey(paths, { ...options, scorers: [scorer] });
  checkSeries(paths, hasSeries, options.series);
  if (layerRecord) return { intake, inputs: [inputFromRecord(layerRecord)] };

  const inputs = dimensions.map((dimension) => ({
    scorer: dimension.scorer,
    vector: buildVector(toScores(dimension).sessions).vector,
  }));
  const named = inputs.filter((input) => input.scorer.name === scorer.name);
  const [first, ...others] = options.scorer ? named : new Set([...named, ...inputs]);
  if (!first) {
    const held = inputs.map((input) => input.scorer.name).join(", ") || "none";
    throw new PcseError("not_found", `${paths.join(", ")} has no scores by ${scorer.name}. Its scorers are: ${held}.`);
  }
  return { intake, inputs: [first, ...others] };
}

function checkSeries(paths: readonly string[], hasSeries: boolean, series: Series | undefined): void {
  if (hasSeries === (series !== undefined)) return;
  const fault = hasSeries
    ? "holds two series. Pick one with --series series_a or --series series_b."
    : "holds one series, not series_a and series_b. Leave out --series; to compare, name a second input.";
  throw new PcseError("invalid_input", `${paths.join(", ")} ${fault}`);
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
    return { ...namedVector(value.raw_vector ?? embedding, value.raw_names), embedded: { embedding, baseline } };
  });
}

function namedVector(values: unknown, names: unknown): LayerInput {
  const vector = expectVector(values, "vector");
  return names === undefined ? { vector } : { vector, names: expectNames(names, vector.length, "names") };
}

export type Verified = { kind: "state"; digest: string; hashes: Record<string, string> } | { kind: "hash"; hash: string };

/** Checks a state file or a hash record, and throws a PcseError if it was altered. */
export async function verifyFile(path: string): Promise<Verified> {
  const value = await readJsonFile(path);
  return inFile(path, () => {
    if (isObject(value) && "hash" in value) return { kind: "hash", hash: verify(value).hash };
    if (!isState(value)) {
      const message = "not a state file or a hash record. Write one with pcse run --out FILE or pcse hash --json.";
      throw new PcseError("unknown_format", message);
    }
    const { digest, dimensions } = verifyState(value);
    const hashes = Object.entries(dimensions).map(([name, { hash }]) => [name, hash]);
    return { kind: "state", digest, hashes: Object.fromEntries(hashes) };
  });
}
