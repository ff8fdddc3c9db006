// Exchanges of one session resemble each other, so a hundred of them say less than a hundred independent ones.
// The design effect is how many times less (Kish, Survey Sampling, 1965).
import { square, sumOf, type Tally } from "./tally.ts";

/** The correlation within a session that is assumed until the data say otherwise. */
const ASSUMED_CORRELATION = 0.1;
/** The assumption weighs as much as this many sessions of ten exchanges, each with an `information` of 25. */
export const ASSUMPTION_SESSIONS = 8;
const ASSUMPTION_WEIGHT = ASSUMPTION_SESSIONS * 25;

const inflation = (size: number, correlation: number): number => 1 + (size - 1) * correlation;

/**
 * The larger of two estimates. The scatter between sessions assumes nothing, but is far too small where sessions
 * are few or one dwarfs the rest; a common correlation holds up there.
 */
export function designEffect(sessions: readonly Tally[], rate: number, total: number): number {
  const typicalSize = sumOf(sessions, (session) => square(session.total)) / total;
  const modelled = inflation(typicalSize, correlationWithin(sessions));
  const variance = rate * (1 - rate);
  if (sessions.length < 2 || variance === 0) return Math.max(1, modelled);

  const scatter = sumOf(sessions, (session) => square(session.flagged - rate * session.total));
  const observed = (scatter * sessions.length) / (sessions.length - 1) / (variance * total);
  return Math.max(1, modelled, Math.min(observed, typicalSize));
}

/** A moment estimate from every pair of exchanges that share a session, weighted so that no session dominates. */
function correlationWithin(sessions: readonly Tally[]): number {
  const weight = ({ total }: Tally): number => 1 / inflation(total, ASSUMED_CORRELATION);
  const rate =
    sumOf(sessions, (session) => session.flagged * weight(session)) /
    sumOf(sessions, (session) => session.total * weight(session));
  const variance = rate * (1 - rate);
  if (sessions.length < 2 || variance === 0) return ASSUMED_CORRELATION;

  // Residuals about a rate that was fitted to them are a little too small.
  const correction = sessions.length / (sessions.length - 1);
  const agreement = sumOf(sessions, (session) => {
    const { flagged, total } = session;
    const withItself = flagged * square(1 - rate) + (total - flagged) * square(rate);
    return ((correction * square(flagged - rate * total) - withItself) / variance) * square(weight(session));
  });
  const information = sumOf(
    sessions,
    (session) => session.total * (session.total - 1) * square(weight(session)),
  );
  const estimate = (agreement + ASSUMPTION_WEIGHT * ASSUMED_CORRELATION) / (information + ASSUMPTION_WEIGHT);
  return Math.min(1, Math.max(0, estimate));
}
