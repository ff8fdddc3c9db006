import type { Decision, SessionRecord } from "@pcse/types";
import { isSlot } from "../identity/topics.ts";
import { countSessions, type Mention, recurs, sumBySession } from "./mentions.ts";

const DAY = 86_400_000;
/** What was said in one session is half as strong after this long. Each further session adds as much again. */
const HALF_STRENGTH_DAYS = 90;
/** What was said in one session only is dropped after this long. */
const LAPSE_DAYS = 365;
/** A request that is not marked as lasting holds for this many further exchanges. */
const PASSING_EXCHANGES = 6;
/** A preference that recurs stays active while two of its sessions are among this many of the latest. */
const HABIT_SESSIONS = 30;
const STANDING_WEIGHT = 1.25;
const SAME_DAY_WEIGHT = 0.35;
const UNMARKED_SHARE = 0.25;
const ROUTINE_WEIGHT = 0.5;
const FEEDBACK_STEP = 0.2;

function daysSince(mentions: readonly Mention[], now: number): number {
  const time = mentions.at(-1)?.time;
  return time ? Math.max(0, Math.floor((now - time) / DAY)) : 0;
}

export const hasLapsed = (mentions: readonly Mention[], now: number): boolean =>
  daysSince(mentions, now) > LAPSE_DAYS && !recurs(mentions);

export const isStanding = (mentions: readonly Mention[]): boolean =>
  mentions.some(({ evidence }) => evidence.standing);

export const isHabit = (mentions: readonly Mention[]): boolean =>
  recurs(mentions.filter(({ sessionsSince }) => sessionsSince < HABIT_SESSIONS));

export const isFresh = (mentions: readonly Mention[]): boolean =>
  mentions.some(({ exchangesSince }) => exchangesSince <= PASSING_EXCHANGES);

/** The phrases that the mentions have in more than one session. */
function recurringPhrases(mentions: readonly Mention[]): Set<string> {
  const firstSaidIn = new Map<string, SessionRecord>();
  const recurring = new Set<string>();
  for (const { evidence, record } of mentions) {
    for (const topic of evidence.topics ?? []) {
      const first = firstSaidIn.get(topic);
      if (!first) firstSaidIn.set(topic, record);
      else if (first !== record) recurring.add(topic);
    }
  }
  return recurring;
}

function recurringShare(topics: string[], recurring: Set<string>): number {
  let phrases = 0;
  let echoed = 0;
  for (const topic of topics) {
    if (isSlot(topic)) continue;
    phrases++;
    if (recurring.has(topic)) echoed++;
  }
  return phrases > 0 ? echoed / phrases : UNMARKED_SHARE;
}

/**
 * How much there is behind an item. Cubing the confidence lets two sure statements outweigh four doubtful ones,
 * and a sentence counts for more the more of it recurs.
 */
export function supportOf(mentions: readonly Mention[]): number {
  const recurring = recurringPhrases(mentions);
  return sumBySession(mentions, ({ evidence: { code, confidence, standing, topics = [] }, time }, index) => {
    const share = recurringShare(topics, recurring);
    const closeness = code ? 1 : 0.4 + 1.2 * share;
    const weight = standing ? Math.max(STANDING_WEIGHT, closeness) : closeness;
    // The words of one task come back within a day, as when a session is restarted. A rule comes back later.
    const isSameDay = time > 0 && time - (mentions[index - 1]?.time ?? 0) < DAY;
    return confidence * confidence * confidence * weight * (isSameDay ? SAME_DAY_WEIGHT : 1);
  });
}

/** From 0 to 1, by arithmetic that every engine does alike. What the person accepted does not fade. */
export function strengthOf(
  mentions: readonly Mention[],
  { accepted, decisions, now }: { accepted: boolean; decisions: readonly Decision[]; now: number },
): number {
  const support = supportOf(mentions) * (mentions[0]?.evidence.kind === "routine" ? ROUTINE_WEIGHT : 1);
  const earned = support / (support + 0.75);
  const halfLife = HALF_STRENGTH_DAYS * Math.max(1, countSessions(mentions));
  let strength = accepted ? 0.7 + 0.3 * earned : earned / (1 + daysSince(mentions, now) / halfLife);
  for (const { action } of decisions) {
    if (action === "helpful") strength += (1 - strength) * FEEDBACK_STEP;
    if (action === "unhelpful") strength -= strength * FEEDBACK_STEP;
  }
  return Math.round(strength * 10_000) / 10_000;
}
