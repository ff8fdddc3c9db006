// How tests and the CLI's bundle get the weights. The published package gets them as scripts/pack-weights.js says.
import { readFileSync } from "node:fs";

export const readWeights = () => readFileSync(new URL("encoder.bin", import.meta.url));
