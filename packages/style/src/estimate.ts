import { pooledRate } from "@pcse/stats";
import { sum } from "@pcse/util";
import type { TraitDefinition, Unit } from "./traits.ts";
import type { TypedSession } from "./turns.ts";

/** A value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
  /** How many observations it rests on. */
  count: number;
}

/** One session shows the task as much as the person. */
const FEWEST_SESSIONS = 2;
const Z = 1.959964;

/** Engines differ in the last bit of a logarithm, and sums in the order of their terms. A hash must not. */
export const rounded = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

export function estimate(trait: TraitDefinition, sessions: readonly TypedSession[]): Estimate | undefined {
  const samples = sessions.map(trait.observe).filter(({ length }) => length > 0);
  const count = sum(samples.map(({ length }) => length));
  if (count < trait.fewest || samples.length < FEWEST_SESSIONS) return undefined;
  const [value, low, high] = trait.unit === "share" ? pooledShare(samples) : geometricMean(samples, count);
  return { value: rounded(value), low: rounded(low), high: rounded(high), count };
}

type Range = [value: number, low: number, high: number];

function pooledShare(samples: number[][]): Range {
  const { rate, low, high } = pooledRate(samples.map((one) => ({ flagged: sum(one), total: one.length })));
  return [rate, low, high];
}

/** Messages of one session resemble each other, so the error is the larger of that by session and by message. */
function geometricMean(samples: number[][], count: number): Range {
  const logs = samples.map((amounts) => amounts.map(Math.log));
  const mean = sum(logs.map(sum)) / count;
  const variance = (residuals: number[]): number =>
    (sum(residuals.map((residual) => residual * residual)) * residuals.length) / (residuals.length - 1);
  const bySession = variance(logs.map((session) => sum(session) - mean * session.length));
  const byMessage = variance(logs.flat().map((log) => log - mean));
  // Student's t, to first order.
  const critical = Z + (Z * (Z * Z + 1)) / (4 * (samples.length - 1));
  const reach = (critical * Math.sqrt(Math.max(bySession, byMessage))) / count;
  return [Math.exp(mean), Math.exp(mean - reach), Math.exp(mean + reach)];
}

/** A scale on which people are spread about evenly: 2% and 8% lie as far apart as 40% and 52%. */
export const onEvenScale = (unit: Unit, value: number): number =>
  unit === "share" ? Math.sqrt(value) - Math.sqrt(1 - value) : Math.log(value);
