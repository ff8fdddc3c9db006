import { DIMENSION_NAMES, PcseError, type VectorLike } from "@pcse/types";
import {
  expectFinite,
  expectList,
  expectObject,
  expectString,
  expectVector,
  invalid,
  sum,
} from "@pcse/types/internal";

/** What is usual for each dimension. It is plain JSON, and may be stored. */
export interface Baseline {
  version: 1;
  name: string;
  dimensions: Record<string, { mean: number; std: number }>;
}

interface NamedValue {
  name: string;
  value: number;
}

/** The slope at which the softened direction reaches one half: two points of ratio a session. */
const HALF_DIRECTION_SLOPE = 0.02;
/** Keeps a dimension that never varied in the fitted data from outweighing all the others. */
const SMALLEST_STD = 0.01;

/** The mean and the standard deviation of each compared dimension over two or more calibration vectors. */
export function fitBaseline(vectors: readonly VectorLike[], name = "custom"): Baseline {
  const rows = expectList(vectors, "vectors", (vector, field) => {
    const values = expectVector(vector, field);
    if (values.length !== DIMENSION_NAMES.length) throw invalid(field, "a list of 8", values);
    return soften(DIMENSION_NAMES.map((name, index) => ({ name, value: values[index] ?? 0 })));
  });
  if (rows.length < 2) throw invalid("vectors", "a list of 2 or more", vectors);

  const dimensions = DIMENSION_NAMES.slice(0, -1).map((dimension, index) => {
    const column = rows.map((row) => row[index]?.value ?? 0);
    const mean = sum(column) / column.length;
    const variance = sum(column.map((value) => (value - mean) * (value - mean))) / (column.length - 1);
    return [dimension, { mean, std: Math.max(Math.sqrt(variance), SMALLEST_STD) }] as const;
  });
  return { version: 1, name, dimensions: Object.fromEntries(dimensions) };
}

export function zScore(values: NamedValue[], baseline: Baseline): number[] {
  const { version, name, dimensions } = expectObject(baseline, "baseline");
  if (typeof version === "number" && version > 1) {
    throw new PcseError(
      "unsupported_version",
      `The baseline has version ${version}: upgrade PCSE to read it`,
    );
  }
  if (version !== 1) throw invalid("baseline.version", "1", version);
  expectString(name, "baseline.name");
  const usual = expectObject(dimensions, "baseline.dimensions");

  return soften(values).map(({ name, value }) => {
    const field = `baseline.dimensions.${name}`;
    const { mean, std } = expectObject(usual[name], field);
    const spread = expectFinite(std, `${field}.std`);
    if (spread <= 0) throw invalid(`${field}.std`, "above 0", spread);
    return expectFinite((value - expectFinite(mean, `${field}.mean`)) / spread, `the z-score of ${name}`);
  });
}

/** `trend_direction` jumps between −1, 0 and 1 on noise, so a smooth function of the slope takes its place. */
function soften(values: NamedValue[]): NamedValue[] {
  const slope = values.find(({ name }) => name === "trend_slope")?.value;
  if (slope === undefined) return values;
  const direction = -slope / (Math.abs(slope) + HALF_DIRECTION_SLOPE);
  return values.map((entry) => (entry.name === "trend_direction" ? { ...entry, value: direction } : entry));
}
