export { type Baseline, fitBaseline } from "./baseline.ts";
export { compare } from "./compare.ts";
export { CORPUS_BASELINES } from "./corpus-baselines.ts";
export { type Embedding, embed } from "./embed.ts";
