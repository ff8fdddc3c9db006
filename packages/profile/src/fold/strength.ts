import type { Decision } from "@pcse/types";
import { probabilityOf } from "../extract/confidence.ts";
import { countSessions, type Mention, recurs, sumBySession } from "./mentions.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** What was said in one session is half as strong after this long. Each further session adds as much again. */
const HALF_STRENGTH_DAYS = 90;
/** What was said in one session only is dropped after this long. */
const LAPSE_DAYS = 365;
/** A request that is not marked as lasting holds for this many further exchanges. */
const PASSING_EXCHANGES = 6;
/** A preference that recurs stays active while two of its sessions are among this many of the latest. */
const HABIT_SESSIONS = 30;
const STANDING_WEIGHT = 1.25;
const SAME_HOUR_WEIGHT = 0.15;
const SAME_DAY_WEIGHT = 0.5;
/** Anything may be said once. It is the repeats that make a rule. */
const FIRST_OCCASION = 0.9;
const ROUTINE_WEIGHT = 0.45;
/** Puts rules on the scale of preferences and terms, with which they share a list. */
const RULE_SCALE = 1.4;
const FEEDBACK_STEP = 0.2;

function daysSince(mentions: readonly Mention[], now: number): number {
  const time = mentions.at(-1)?.time;
  return time ? Math.max(0, Math.floor((now - time) / DAY)) : 0;
}

export const hasLapsed = (mentions: readonly Mention[], now: number): boolean =>
  daysSince(mentions, now) > LAPSE_DAYS && !recurs(mentions);

export const isHabit = (mentions: readonly Mention[]): boolean =>
  recurs(mentions.filter(({ sessionsSince }) => sessionsSince < HABIT_SESSIONS));

export const isFresh = (mentions: readonly Mention[]): boolean =>
  mentions.some(({ exchangesSince }) => exchangesSince <= PASSING_EXCHANGES);

/** The words of one task come back within hours, as when a session is restarted. A rule comes back on another day. */
const countOccasions = (mentions: readonly Mention[], weigh: (mention: Mention) => number): number =>
  sumBySession(mentions, (mention, index) => {
    const gap = mention.time > 0 ? mention.time - (mentions[index - 1]?.time ?? 0) : DAY;
    const novelty = gap < HOUR ? SAME_HOUR_WEIGHT : gap < DAY ? SAME_DAY_WEIGHT : 1;
    return weigh(mention) * (mention.evidence.standing ? STANDING_WEIGHT : 1) * novelty;
  });

const meanOf = (mentions: readonly Mention[], value: (mention: Mention) => number): number =>
  mentions.reduce((sum, mention) => sum + value(mention), 0) / mentions.length;

/** Whether it was said to correct the assistant. */
function isCorrection({ record, evidence }: Mention): boolean {
  const friction = record.observations.friction;
  const verdict = friction && "verdicts" in friction ? friction.verdicts[evidence.exchange] : undefined;
  return verdict?.score === 1 && verdict.kind !== "failure";
}

/** How much there is behind an item. A rule is also weighed by the clarity of its text. */
export function supportOf(mentions: readonly Mention[], clarity = 1): number {
  const kind = mentions[0]?.evidence.kind;
  if (kind !== "rule" && kind !== "routine") {
    return countOccasions(mentions, ({ evidence: { confidence } }) => confidence * confidence * confidence);
  }
  const { sureness, stated, corrections, repeats } = grounds.get(mentions) ?? groundsOf(mentions);
  return RULE_SCALE * Math.sqrt(repeats * clarity) * sureness * stated * (1 + corrections);
}

type Grounds = Record<"sureness" | "stated" | "corrections" | "repeats", number>;

/** A group is weighed several times, once its list is complete. */
const grounds = new WeakMap<readonly Mention[], Grounds>();

function groundsOf(mentions: readonly Mention[]): Grounds {
  const found = {
    sureness: meanOf(mentions, ({ evidence }) => probabilityOf(evidence.confidence)),
    stated: meanOf(mentions, ({ evidence }) => (evidence.kind === "rule" ? 1 : ROUTINE_WEIGHT)),
    corrections: meanOf(mentions, (mention) => Number(isCorrection(mention))),
    repeats: Math.max(0, countOccasions(mentions, () => 1) - FIRST_OCCASION),
  };
  grounds.set(mentions, found);
  return found;
}

/** From 0 to 1, by arithmetic that every engine does alike. What the person accepted does not fade. */
export function strengthOf(
  mentions: readonly Mention[],
  {
    clarity,
    accepted,
    decisions,
    now,
  }: { clarity: number | undefined; accepted: boolean; decisions: readonly Decision[]; now: number },
): number {
  const support = supportOf(mentions, clarity);
  const earned = support / (support + 0.75);
  const halfLife = HALF_STRENGTH_DAYS * Math.max(1, countSessions(mentions));
  let strength = accepted ? 0.7 + 0.3 * earned : earned / (1 + daysSince(mentions, now) / halfLife);
  for (const { action } of decisions) {
    if (action === "helpful") strength += (1 - strength) * FEEDBACK_STEP;
    if (action === "unhelpful") strength -= strength * FEEDBACK_STEP;
  }
  return Math.round(strength * 10_000) / 10_000;
}
