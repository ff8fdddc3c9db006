import type { Baseline } from "./baseline.ts";

/** Fitted by `npm run bench -- embedding` to every run of ten sessions in the labelled corpus. */
export const CORPUS_BASELINES: Readonly<Record<"clarification" | "friction", Baseline>> = {
  clarification: {
    version: 1,
    name: "corpus-clarification",
    dimensions: {
      trend_slope: { mean: 0.0006, std: 0.0171 },
      trend_direction: { mean: 0.0084, std: 0.3386 },
      volatility_std: { mean: 0.1027, std: 0.0907 },
      volatility_range: { mean: 0.3213, std: 0.2854 },
      weighted_recent: { mean: 0.9374, std: 0.0975 },
      mean_score: { mean: 0.9387, std: 0.0789 },
      latest_score: { mean: 0.9379, std: 0.1686 },
    },
  },
  friction: {
    version: 1,
    name: "corpus-friction",
    dimensions: {
      trend_slope: { mean: 0.0007, std: 0.0212 },
      trend_direction: { mean: -0.0028, std: 0.4159 },
      volatility_std: { mean: 0.1447, std: 0.0864 },
      volatility_range: { mean: 0.4303, std: 0.2681 },
      weighted_recent: { mean: 0.8852, std: 0.1004 },
      mean_score: { mean: 0.8871, std: 0.0806 },
      latest_score: { mean: 0.883, std: 0.1934 },
    },
  },
};
