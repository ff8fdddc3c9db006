import { labelOf, type ModelDimension, type ModelFile, trainModel } from "@pcse/classifier";
import type { Intake } from "../intake/read-paths.ts";
import { readLabelled } from "./labelled.ts";

export interface Training {
  model: ModelFile;
  /** How many exchanges had a label, and how many of them were overhead. */
  exchanges: number;
  positives: number;
  intake: Intake;
}

/** Trains on the labelled sessions in `paths`. The default dimension is friction, if they have labels for it. */
export async function train(
  paths: readonly string[],
  options: { dimension?: ModelDimension } = {},
): Promise<Training> {
  const { sessions, dimensions, intake } = await readLabelled(paths);
  const dimension = options.dimension ?? dimensions[0];
  const labels = sessions.flatMap(({ exchanges }) =>
    exchanges.flatMap((exchange) => labelOf(exchange, dimension) ?? []),
  );
  return {
    model: trainModel(sessions, dimension),
    exchanges: labels.length,
    positives: labels.filter(Boolean).length,
    intake,
  };
}
