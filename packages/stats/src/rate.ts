import { ASSUMPTION_SESSIONS, designEffect } from "./design-effect.ts";
import { square, type Tally, usable } from "./tally.ts";

/** A share of exchanges, with its 95% interval. */
export interface Rate extends Tally {
  rate: number;
  low: number;
  high: number;
}

/** A rate, with what comparisons need to know about its sample. */
export interface Estimate {
  rate: Rate;
  sessions: number;
  /** How many independent exchanges would say as much. */
  effectiveSize: number;
}

/** The normal quantile for a two-sided 95% interval. */
export const Z = 1.959964;

/** The rate over all exchanges, from one tally a session. With no exchange it is 0, within 0 to 1. */
export function pooledRate(tallies: readonly Tally[]): Rate {
  return estimate(usable(tallies, "tallies")).rate;
}

export function estimate(sessions: readonly Tally[]): Estimate {
  let flagged = 0;
  let total = 0;
  for (let at = 0; at < sessions.length; at++) {
    const session = sessions[at] as Tally;
    flagged += session.flagged;
    total += session.total;
  }
  if (total === 0)
    return { rate: { rate: 0, low: 0, high: 1, flagged, total }, sessions: 0, effectiveSize: 0 };

  const rate = flagged / total;
  const effectiveSize = total / designEffect(sessions, rate, total);
  return {
    rate: { rate, ...wilson(rate, effectiveSize, criticalValue(sessions.length)), flagged, total },
    sessions: sessions.length,
    effectiveSize,
  };
}

/**
 * Student's t, to first order, since the design effect is itself estimated from the sessions. The assumed
 * correlation counts among them.
 */
function criticalValue(sessions: number): number {
  return Z + (Z * (square(Z) + 1)) / (4 * (sessions - 1 + ASSUMPTION_SESSIONS));
}

/** Wilson's score interval (1927), which stays sensible at 0, at 1 and for small samples. */
function wilson(rate: number, size: number, critical: number): { low: number; high: number } {
  const pull = square(critical) / size;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + square(pull) / 4) / (1 + pull);
  // Rounding must not put an end on the wrong side of the rate.
  return {
    low: Math.max(0, Math.min(rate, centre - reach)),
    high: Math.min(1, Math.max(rate, centre + reach)),
  };
}
