import { DIMENSION_NAMES, type VectorLike } from "@pcse/types";
import { expectNames, expectVector } from "@pcse/types/internal";
import { type Baseline, zScore } from "./baseline.ts";
import { normalize } from "./norm.ts";

export interface Embedding {
  /** Of unit length, unless the vector was zero. */
  embedding: number[];
  norm: number;
  dim: number;
  comparison_names: string[];
  raw_vector: number[];
  raw_names: string[];
  /** The name of the baseline that it was standardised against, if any. */
  baseline?: string;
}

/**
 * Drops `session_count_log`, which says how long a history is and not how it went, and divides by the L2 norm.
 * Without `names`, a vector of eight has the usual ones, and any other is normalised whole. With a `baseline`,
 * each value becomes a z-score first.
 */
export function embed(
  vector: VectorLike,
  names?: readonly string[],
  options: { baseline?: Baseline } = {},
): Embedding {
  const values = expectVector(vector, "vector");
  const allNames = names === undefined ? defaultNames(values) : expectNames(names, values.length, "names");
  const compared = allNames
    .map((name, index) => ({ name, value: values[index] ?? 0 }))
    .filter(({ name }) => name !== "session_count_log");

  const { baseline } = options;
  const isEmpty = values.every((value) => value === 0);
  const { unit, norm } = normalize(
    baseline && !isEmpty ? zScore(compared, baseline) : compared.map(({ value }) => value),
  );
  return {
    embedding: unit,
    norm,
    dim: unit.length,
    comparison_names: compared.map(({ name }) => name),
    raw_vector: values,
    raw_names: allNames,
    ...(baseline && { baseline: baseline.name }),
  };
}

function defaultNames(values: number[]): string[] {
  return values.length === DIMENSION_NAMES.length
    ? [...DIMENSION_NAMES]
    : values.map((_, index) => `dim_${index}`);
}
