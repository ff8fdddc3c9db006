// L2-regularised logistic regression by dual coordinate ascent. It uses only the arithmetic that IEEE 754 fixes, in a
// fixed order, so that training gives the same weights everywhere.

import { sigmoid } from "@pcse/util";
import type { Adjustment } from "../heads/adjustment.ts";
import { bagDivisor, ONE, SLOTS } from "../reading/input.ts";

const EPOCHS = 16;
/** The size of a bag of wording. The larger it is, the further the weights may go from the shipped model. */
const WORDING = 0.6;
/** Wording that is met only once teaches nothing, and could identify its author. */
const FEWEST_USES = 2;
/** A smaller weight changes no verdict, and leaving it out keeps the file small. */
const LEAST_WEIGHT = 6;

/** One labelled exchange. */
export interface Sample {
  /** What the shipped model makes of it. */
  score: number;
  bags: number[][];
  flagged: boolean;
}

interface Row {
  offset: number;
  values: [slot: number, value: number][];
  target: number;
  /** How much of the error one visit may take up without overshooting. */
  step: number;
  dual: number;
}

function toRow({ score, bags, flagged }: Sample, uses: Uint32Array): Row {
  const bySlot = new Map<number, number>();
  for (const bag of bags) {
    const value = (WORDING * 16) / bagDivisor(bag);
    for (const slot of bag) {
      if ((uses[slot] as number) >= FEWEST_USES) bySlot.set(slot, (bySlot.get(slot) ?? 0) + value);
    }
  }
  const values = [...bySlot];
  const squaredLength = values.reduce((sum, [, value]) => sum + value * value, 0);
  return { offset: score / ONE, values, target: flagged ? 1 : 0, step: 1 / (1 + squaredLength / 4), dual: 0 };
}

function visit(row: Row, coefficients: Float64Array): void {
  let score = row.offset;
  for (const [slot, value] of row.values) score += (coefficients[slot] as number) * value;
  const change = (row.target - sigmoid(score) - row.dual) * row.step;
  row.dual += change;
  for (const [slot, value] of row.values)
    coefficients[slot] = (coefficients[slot] as number) + change * value;
}

export function fitAdjustment(samples: readonly Sample[]): Adjustment {
  const uses = new Uint32Array(SLOTS);
  for (const { bags } of samples)
    for (const slot of new Set(bags.flat())) uses[slot] = (uses[slot] as number) + 1;
  const rows = samples.map((sample) => toRow(sample, uses));
  const coefficients = new Float64Array(SLOTS);
  let seed = 1;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let left = rows.length; left > 0; left--) {
      seed = (seed * 48271) % 0x7fffffff;
      const row = rows[seed % left] as Row;
      rows[seed % left] = rows[left - 1] as Row;
      rows[left - 1] = row;
      visit(row, coefficients);
    }
  }
  return Int16Array.from(coefficients, (coefficient) => {
    const weight = Math.round(coefficient * WORDING * ONE);
    return Math.abs(weight) < LEAST_WEIGHT ? 0 : weight;
  });
}
