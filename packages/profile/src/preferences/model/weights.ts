import { embeddedBytes } from "@pcse/util/embedded";

/** A weight of 1 is 2 to this power. */
export const WEIGHT_BITS = 12;

/** A matrix as training writes it: signed bytes in base64, row after row, and the weight that a unit of them is worth. */
export interface Packed {
  width: number;
  step: number;
  bytes: string;
}

/** The layers that training/catalogue/network.py names. Each has a row for each input, and then one for any bias. */
type Layer =
  | "project"
  | "own"
  | "terms"
  | "onward"
  | "backward"
  | "attitude"
  | "hidden"
  | "whole"
  | "named"
  | "grams"
  | "wording";

export interface Weights {
  /** In the order of the outputs. */
  codes: string[];
  screen: { tokens: Packed; pairs: Packed; threshold: number };
  /** The encoder's tokens that have a row in `own`, as 32-bit integers in base64. */
  tokens: string;
  layers: Record<Layer, Packed>;
}

export const unitsOf = ({ bytes }: Packed): Int8Array => embeddedBytes(bytes);

/** The weights themselves, for the small layers. */
export function weightsOf(packed: Packed): Int16Array {
  const weights = new Int16Array(unitsOf(packed));
  for (let at = 0; at < weights.length; at++) weights[at] = (weights[at] as number) * packed.step;
  return weights;
}
