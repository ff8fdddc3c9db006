import { createModelScorer, type ModelScorer } from "@pcse/classifier";

/** Flags an exchange in which the assistant needs an answer to go on, or the person asks what it meant. */
export const clarification: ModelScorer = createModelScorer("clarification", "2");
