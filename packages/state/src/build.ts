import { embed } from "@pcse/embedding";
import { compute } from "@pcse/hash";
import type { Decision, SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { buildVector } from "@pcse/vector";
import * as v from "valibot";
import { digestOf } from "./digest.ts";
import { memorySchema, type StateRule } from "./memory-schema.ts";
import { FORMAT, type State, type StateDimension, VERSION } from "./schema.ts";
import { type StateStyle, styleSchema } from "./style-schema.ts";

type Scored = Pick<StateDimension, "scorer" | "sessions">;

interface Remembered {
  style?: StateStyle | undefined;
  rules?: StateRule[];
  decisions?: Decision[];
  /** The sessions' records. Where a two-step scorer stored facts, they hold its verdicts instead. */
  records?: SessionRecord[];
}

/** The state of each scorer's session scores, oldest first. The same input gives the same JSON. */
export function buildState(dimensions: readonly Scored[], remembered: Remembered = {}): State {
  const byName = dimensions
    .toSorted((a, b) => byCodePoint(a.scorer.name, b.scorer.name))
    .map((scored) => [scored.scorer.name, buildDimension(scored)] as const);
  const content = {
    format: FORMAT,
    version: VERSION,
    dimensions: Object.fromEntries(byName),
    // Parsing puts the fields in one order, and leaves out any that the format does not name.
    ...(remembered.style && { style: v.parse(styleSchema, remembered.style) }),
    ...v.parse(memorySchema, remembered),
  } as const;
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
