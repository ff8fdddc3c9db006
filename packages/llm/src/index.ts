export type { Message } from "./apis.ts";
export { ModelError, type ModelFailure } from "./errors.ts";
export { createModel, type Model, type ModelRequest } from "./model.ts";
export { createLlmScorer, type LlmScorerOptions, type VerdictCache } from "./scorer.ts";
export { type ModelSettings, readModelSettings } from "./settings.ts";
export { openVerdictFile } from "./verdict-file.ts";
