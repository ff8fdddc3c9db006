/** The names of a calibration vector's eight values, in order. */
export const DIMENSION_NAMES = Object.freeze([
  "trend_slope",
  "trend_direction",
  "volatility_std",
  "volatility_range",
  "weighted_recent",
  "mean_score",
  "latest_score",
  "session_count_log",
] as const);

export type DimensionName = (typeof DIMENSION_NAMES)[number];

/** Layer 2's result. */
export interface CalibrationVector {
  vector: number[];
  labels: Record<DimensionName, number>;
  dim: number;
}

/** What layers 3 and 4 take: a plain list, or a record that holds one. */
export type VectorLike = readonly number[] | { vector: readonly number[] };
