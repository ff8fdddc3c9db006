import { pooledRate, type Tally } from "@pcse/stats";
import type { TraitDefinition, Unit } from "./traits.ts";
import type { Turn, TypedSession } from "./turns.ts";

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
  const isShare = trait.unit === "share";
  // For an amount, what a session's tally sums up is logarithms.
  const samples: Tally[] = [];
  const logs: number[] = [];
  let count = 0;
  for (let at = 0; at < sessions.length; at++) {
    const session = sessions[at] as TypedSession;
    let flagged = 0;
    let total = 0;
    for (let index = 0; index < session.turns.length; index++) {
      const seen = trait.observe(session.turns[index] as Turn, index, session);
      if (seen === undefined) continue;
      const term = isShare ? seen : Math.log(seen);
      if (!isShare) logs.push(term);
      flagged += term;
      total++;
    }
    if (total > 0) samples.push({ flagged, total });
    count += total;
  }
  if (count < trait.fewest || samples.length < FEWEST_SESSIONS) return undefined;
  const { rate: value, low, high } = isShare ? pooledRate(samples) : geometricMean(samples, logs);
  return { value: rounded(value), low: rounded(low), high: rounded(high), count };
}

/** Messages of one session resemble each other, so the error is the larger of that by session and by message. */
function geometricMean(samples: Tally[], logs: number[]): { rate: number; low: number; high: number } {
  const mean = samples.reduce((sum, { flagged }) => sum + flagged, 0) / logs.length;
  const variance = (residuals: number[]): number =>
    (residuals.reduce((sum, residual) => sum + residual * residual, 0) * residuals.length) /
    (residuals.length - 1);
  const bySession = variance(samples.map(({ flagged, total }) => flagged - mean * total));
  const byMessage = variance(logs.map((log) => log - mean));
  // Student's t, to first order.
  const critical = Z + (Z * (Z * Z + 1)) / (4 * (samples.length - 1));
  const reach = (critical * Math.sqrt(Math.max(bySession, byMessage))) / logs.length;
  return { rate: Math.exp(mean), low: Math.exp(mean - reach), high: Math.exp(mean + reach) };
}

/** A scale on which people are spread about evenly: 2% and 8% lie as far apart as 40% and 52%. */
export const onEvenScale = (unit: Unit, value: number): number =>
  unit === "share" ? Math.sqrt(value) - Math.sqrt(1 - value) : Math.log(value);
