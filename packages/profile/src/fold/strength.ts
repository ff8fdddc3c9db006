import type { Decision } from "@pcse/types";
import { countSessions, type Mention, sumBySession } from "./mentions.ts";

const DAY = 86_400_000;
/** What was said in one session is half as strong after this long. Each further session adds as much again. */
const HALF_STRENGTH_DAYS = 90;
/** What was said in one session only is dropped after this long. */
const LAPSE_DAYS = 365;
/** A request that is not marked as lasting holds for this many further exchanges. */
const PASSING_EXCHANGES = 6;
/** A preference that recurs stays active while two of its sessions are among this many of the latest. */
const HABIT_SESSIONS = 30;
const STANDING_WEIGHT = 1.5;
const FEEDBACK_STEP = 0.2;

function daysSince(mentions: readonly Mention[], now: number): number {
  const time = mentions.at(-1)?.time;
  return time ? Math.max(0, Math.floor((now - time) / DAY)) : 0;
}

export const hasLapsed = (mentions: readonly Mention[], now: number): boolean =>
  countSessions(mentions) < 2 && daysSince(mentions, now) > LAPSE_DAYS;

export const isStanding = (mentions: readonly Mention[]): boolean =>
  mentions.some(({ evidence }) => evidence.standing);

export const isHabit = (mentions: readonly Mention[]): boolean =>
  countSessions(mentions.filter(({ sessionsSince }) => sessionsSince < HABIT_SESSIONS)) > 1;

export const isFresh = (mentions: readonly Mention[]): boolean =>
  mentions.some(({ exchangesSince }) => exchangesSince <= PASSING_EXCHANGES);

/** Cubing lets two sure statements outweigh five doubtful ones. */
export const supportOf = (mentions: readonly Mention[]): number =>
  sumBySession(
    mentions,
    ({ evidence: { confidence, standing } }) =>
      confidence * confidence * confidence * (standing ? STANDING_WEIGHT : 1),
  );

/** From 0 to 1, by arithmetic that every engine does alike. What the person accepted does not fade. */
export function strengthOf(
  mentions: readonly Mention[],
  { accepted, decisions, now }: { accepted: boolean; decisions: readonly Decision[]; now: number },
): number {
  const support = supportOf(mentions);
  const earned = support / (support + 0.75);
  const halfLife = HALF_STRENGTH_DAYS * Math.max(1, countSessions(mentions));
  let strength = accepted ? 0.7 + 0.3 * earned : earned / (1 + daysSince(mentions, now) / halfLife);
  for (const { action } of decisions) {
    if (action === "helpful") strength += (1 - strength) * FEEDBACK_STEP;
    if (action === "unhelpful") strength -= strength * FEEDBACK_STEP;
  }
  return Math.round(strength * 10_000) / 10_000;
}
