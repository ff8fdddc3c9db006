import { similarity } from "@pcse/encoder";
import { areDistinct, covers } from "./compare.ts";
import type { Meaning } from "./meaning.ts";

const STEMS_SHARE = 0.3;
/** How much it counts that all of one wording is in a longer one, against their having the very same stems. */
const CONTAINED = 0.9;
/** Wordings in two languages share no stem, and need this much more from their vectors alone. */
const VECTOR_ALONE_MARGIN = 0.12;

/** From this likeness on, two wordings count as one rule. */
export const SAME_RULE = 0.58;
/** From this likeness on, a file that has one wording has no need of the other. */
const SAME_WORDS = 0.78;

/** What two wordings have in common, or one wording and the members of a cluster on average. */
export interface Overlap {
  /** The cosine of the vectors. */
  vectors: number;
  /** The cosine of the stems. */
  stems: number;
  /** How many stems they share. */
  shared: number;
  /** The greater share that those make of either side's weight. */
  contained: number;
}

export function blend({ vectors, stems, shared, contained }: Overlap): number {
  const words = shared > 1.5 ? Math.max(stems, CONTAINED * contained) : stems;
  return Math.max((1 - STEMS_SHARE) * vectors + STEMS_SHARE * words, vectors - VECTOR_ALONE_MARGIN);
}

/** How alike two instructions are, up to 1. Opposites and near twins, which the vectors cannot tell apart, get 0. */
export function likeness(a: Meaning, b: Meaning): number {
  let [stems, shared, ofA, ofB] = [0, 0, 0, 0];
  for (const [stem, weight] of a.stems) {
    const other = b.stems.get(stem);
    if (other === undefined) continue;
    stems += weight * other;
    shared++;
    ofA += weight * weight;
    ofB += other * other;
  }
  const alike = blend({
    vectors: similarity(a.vector, b.vector),
    stems,
    shared,
    contained: Math.max(ofA, ofB),
  });
  return alike > 0 && !areDistinct(a.statement, b.statement) ? alike : 0;
}

/** Whether `said` already says all that `rule` does. In doubt it does not: a repeat costs less than a loss. */
export function alreadySays(said: Meaning, rule: Meaning): boolean {
  if (covers(said.statement, rule.statement)) return true;
  const hasAllParts =
    said.statement.wanted.size >= rule.statement.wanted.size &&
    said.statement.unwanted.size >= rule.statement.unwanted.size;
  if (!hasAllParts || likeness(said, rule) < SAME_WORDS) return false;
  return [...rule.stems.keys()].every((stem) => !/\d/.test(stem) || said.stems.has(stem));
}
