// Training and its examples load only for the two commands that need them.
import type * as Evaluate from "./evaluate.ts";
import type * as Train from "./train.ts";

export type { Accuracy } from "./accuracy.ts";
export type { Evaluation } from "./evaluate.ts";

/** Measures scorers against the labels of the sessions in some files. */
export const evaluate: typeof Evaluate.evaluate = async (...args) =>
  (await import("./evaluate.ts")).evaluate(...args);

/** Trains a model on the labelled sessions in some files. */
export const train: typeof Train.train = async (...args) => (await import("./train.ts")).train(...args);
