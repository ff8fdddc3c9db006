import { createModelScorer, expectModelFile, type ModelScorer } from "@pcse/classifier";
import { PcseError } from "@pcse/types";
import { readJsonFile } from "../intake/json-file.ts";

/** The scorer for what `pcse train` wrote. It has its dimension's name, and a version of its own. */
export function scorerFromModel(json: unknown): ModelScorer {
  const file = expectModelFile(json);
  return createModelScorer(file.dimension, `trained.${file.checksum}`, async () => file);
}

export async function readModelFile(path: string): Promise<ModelScorer> {
  const json = await readJsonFile(path);
  try {
    return scorerFromModel(json);
  } catch (cause) {
    if (!PcseError.is(cause)) throw cause;
    throw new PcseError(cause.code, `${path}: ${cause.message}`, { cause });
  }
}
