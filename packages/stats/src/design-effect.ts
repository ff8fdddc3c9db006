// Exchanges of one session resemble each other, so a hundred of them say less than a hundred independent ones.
// The design effect is how many times less (Kish, Survey Sampling, 1965).
import { square, type Tally } from "./tally.ts";

/** The correlation within a session that is assumed until the data say otherwise. */
const ASSUMED_CORRELATION = 0.1;
/** The assumption weighs as much as this many sessions of ten exchanges, each with an `information` of 25. */
export const ASSUMPTION_SESSIONS = 8;
const ASSUMPTION_WEIGHT = ASSUMPTION_SESSIONS * 25;

const inflation = (size: number, correlation: number): number => 1 + (size - 1) * correlation;
const weightOf = (size: number): number => 1 / inflation(size, ASSUMED_CORRELATION);

/**
 * The larger of two estimates. The scatter between sessions assumes nothing, but is far too small where sessions
 * are few or one dwarfs the rest; a common correlation holds up there.
 */
export function designEffect(sessions: readonly Tally[], rate: number, total: number): number {
  let squares = 0;
  let scatter = 0;
  let weightedFlags = 0;
  let weightedTotal = 0;
  for (let at = 0; at < sessions.length; at++) {
    const { flagged, total: size } = sessions[at] as Tally;
    const weight = weightOf(size);
    squares += size * size;
    scatter += square(flagged - rate * size);
    weightedFlags += flagged * weight;
    weightedTotal += size * weight;
  }
  const typicalSize = squares / total;
  const modelled = inflation(typicalSize, correlationWithin(sessions, weightedFlags / weightedTotal));
  const variance = rate * (1 - rate);
  if (sessions.length < 2 || variance === 0) return Math.max(1, modelled);

  const observed = (scatter * sessions.length) / (sessions.length - 1) / (variance * total);
  return Math.max(1, modelled, Math.min(observed, typicalSize));
}

/** A moment estimate from every pair of exchanges that share a session, weighted so that no session dominates. */
function correlationWithin(sessions: readonly Tally[], rate: number): number {
  const variance = rate * (1 - rate);
  if (sessions.length < 2 || variance === 0) return ASSUMED_CORRELATION;

  // Residuals about a rate that was fitted to them are a little too small.
  const correction = sessions.length / (sessions.length - 1);
  const ofFlagged = square(1 - rate);
  const ofOthers = square(rate);
  let agreement = 0;
  let information = 0;
  for (let at = 0; at < sessions.length; at++) {
    const { flagged, total } = sessions[at] as Tally;
    const weight = square(weightOf(total));
    const withItself = flagged * ofFlagged + (total - flagged) * ofOthers;
    agreement += ((correction * square(flagged - rate * total) - withItself) / variance) * weight;
    information += total * (total - 1) * weight;
  }
  const estimate = (agreement + ASSUMPTION_WEIGHT * ASSUMED_CORRELATION) / (information + ASSUMPTION_WEIGHT);
  return Math.min(1, Math.max(0, estimate));
}
