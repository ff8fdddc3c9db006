// Version 1 of the model file, which release 0.1.0 trained. People's weights are keyed by every detail of this
// folder, so nothing in it may change what it computes: test/v1.test.ts holds it to that release's verdicts.
import { KeyTable } from "./reading/key-table.ts";
import { decodeWeights, type Weights } from "./weights.ts";

type HeadName = "misread" | "failure" | "waits" | "addresses" | "puzzled";

export interface Model {
  threshold: number;
  heads: Partial<Record<HeadName, Weights>>;
}

const NO_WEIGHTS: Weights = new KeyTable(0);

export const headOf = ({ heads }: Pick<Model, "heads">, name: HeadName): Weights => heads[name] ?? NO_WEIGHTS;

export function decodeModel({
  threshold,
  weights,
}: {
  threshold: number;
  weights: Record<string, string>;
}): Model {
  const heads = Object.entries(weights).map(([name, encoded]) => [name, decodeWeights(encoded)]);
  return { threshold, heads: Object.fromEntries(heads) };
}
