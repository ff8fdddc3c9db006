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
