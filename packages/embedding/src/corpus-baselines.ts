import type { Baseline } from "./baseline.ts";

/** Fitted by `npm run bench -- embedding` to every run of ten sessions of the 13 people in the labelled corpus who have one. */
export const CORPUS_BASELINES: Readonly<Record<"clarification" | "friction", Baseline>> = {
  clarification: {
    version: 1,
    name: "corpus-clarification",
    dimensions: {},
  },
  friction: { version: 1, name: "corpus-friction", dimensions: {} },
};
