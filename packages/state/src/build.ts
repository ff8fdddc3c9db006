import { embed } from "@pcse/embedding";
import { compute } from "@pcse/hash";
import { byCodePoint } from "@pcse/types/internal";
import { buildVector } from "@pcse/vector";
import { digestOf } from "./digest.ts";
import { FORMAT, type State, type StateDimension, VERSION } from "./schema.ts";

type Scored = Pick<StateDimension, "scorer" | "sessions">;

/** The state of each scorer's session scores, oldest first. The same input gives the same JSON. */
export function buildState(dimensions: readonly Scored[]): State {
  const byName = dimensions
    .toSorted((a, b) => byCodePoint(a.scorer.name, b.scorer.name))
    .map((scored) => [scored.scorer.name, buildDimension(scored)] as const);
  const content = { format: FORMAT, version: VERSION, dimensions: Object.fromEntries(byName) } as const;
  return { ...content, digest: digestOf(content) };
}

export function buildDimension({ scorer, sessions }: Scored): StateDimension {
  const { vector } = buildVector(sessions);
  return {
    scorer: { name: scorer.name, version: scorer.version },
    sessions,
    vector,
    embedding: embed(vector).embedding,
    hash: compute(vector).hash,
  };
}
