import type { Packed } from "./matrix.ts";

/** The layers that training/catalogue/network.py names. Each has a row for each input. */
export type Layer =
  | "project"
  | "own"
  | "window"
  | "window_bias"
  | "named"
  | "named_bias"
  | "against"
  | "against_bias"
  | "context"
  | "context_bias"
  | "grams"
  | "hidden"
  | "hidden_bias"
  | "output"
  | "output_bias";

export interface Weights {
  /** In the order of the outputs. */
  codes: string[];
  screen: { buckets: Packed; meaning: Packed; threshold: number };
  /** The encoder's tokens that have a row in `own`. */
  tokens: number[];
  /** The tokens that start a new clause. */
  breaks: number[];
  /** The size of each group of channels that carries signs along the text. */
  carried: number;
  layers: Record<Layer, Packed>;
}
