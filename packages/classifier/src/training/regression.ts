// L2-regularised logistic regression by dual coordinate ascent. It uses only
// the arithmetic that IEEE 754 fixes, in a fixed order, so that training gives the same weights everywhere.
import type { Features } from "../v1/features/features.ts";
import { KeyTable } from "../v1/reading/key-table.ts";
import { BIAS, bagDivisor, ONE, type Weights } from "../v1/weights.ts";

const EPOCHS = 16;
/** The size of a signal and of a bag of wording. The larger one is, the further its weights may go. */
const SIGNAL = 0.4;
const WORDING = 1.25;
/** Wording that is met only once teaches nothing, and could identify its author. */
const FEWEST_USES = 2;
/** Most wording weighs less, and changes no verdict. A small table stays in the processor's cache. */
const LEAST_WORDING_WEIGHT = 20;

export interface Lesson {
  features: Features;
  positive: boolean;
  importance: number;
}

interface Row {
  columns: Int32Array;
  values: Float64Array;
  target: number;
  importance: number;
  /** How much of the error one visit may take up without overshooting. */
  step: number;
  dual: number;
}

export function sigmoid(x: number): number {
  let power = 1 + Math.min(Math.abs(x), 30) / 4096;
  for (let doubling = 0; doubling < 12; doubling++) power *= power;
  return x >= 0 ? power / (1 + power) : 1 / (1 + power);
}

/** Each feature's column, and the factor that turns that column's coefficient into its weight. */
function indexFeatures(lessons: readonly Lesson[]): Map<number, { column: number; size: number }> {
  const index = new Map([[BIAS, { column: 0, size: 1 }]]);
  const uses = new Map<number, number>();
  for (const { features } of lessons) {
    for (const key of features.signals)
      if (!index.has(key)) index.set(key, { column: index.size, size: SIGNAL });
    for (const bag of features.bags) {
      for (const key of bag) {
        const count = (uses.get(key) ?? 0) + 1;
        uses.set(key, count);
        if (count === FEWEST_USES && !index.has(key)) index.set(key, { column: index.size, size: WORDING });
      }
    }
  }
  return index;
}

function toRow({ features, positive, importance }: Lesson, index: ReturnType<typeof indexFeatures>): Row {
  const columns: number[] = [];
  const values: number[] = [];
  const add = (keys: Iterable<number>, share: number): void => {
    for (const key of keys) {
      const known = index.get(key);
      if (!known) continue;
      columns.push(known.column);
      values.push(known.size * share);
    }
  };
  add([BIAS], 1);
  add(features.signals, 1);
  for (const bag of features.bags) add(bag, 16 / bagDivisor(bag.length));
  const squaredLength = values.reduce((sum, value) => sum + value * value, 0);
  return {
    columns: Int32Array.from(columns),
    values: Float64Array.from(values),
    target: positive ? 1 : 0,
    importance,
    step: 1 / (1 + (importance * squaredLength) / 4),
    dual: 0,
  };
}

function visit(row: Row, coefficients: Float64Array): void {
  const { columns, values } = row;
  let score = 0;
  for (let at = 0; at < columns.length; at++)
    score += (coefficients[columns[at] as number] as number) * (values[at] as number);
  const change = (row.target - sigmoid(score) - row.dual) * row.step;
  row.dual += change;
  for (let at = 0; at < columns.length; at++) {
    const column = columns[at] as number;
    coefficients[column] =
      (coefficients[column] as number) + change * row.importance * (values[at] as number);
  }
}

export function fitWeights(lessons: readonly Lesson[]): Weights {
  const index = indexFeatures(lessons);
  const rows = lessons.map((lesson) => toRow(lesson, index));
  const coefficients = new Float64Array(index.size);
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
  const weights = new KeyTable(index.size);
  for (const [key, { column, size }] of index) {
    const weight = Math.round((coefficients[column] as number) * size * ONE);
    if (Math.abs(weight) >= (size === WORDING ? LEAST_WORDING_WEIGHT : 1)) weights.set(key, weight);
  }
  return weights;
}
