import type { Citation, Evidence, SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { isAhead } from "../time.ts";

/** A piece of evidence, with its place in the person's history. */
export interface Mention {
  evidence: Evidence;
  record: SessionRecord;
  /** Where a model cited it. It then has no index in the record. */
  cite?: Citation;
  at: string | undefined;
  /** Milliseconds since 1970, or 0 where the source gives no time, or one in the future. */
  time: number;
  /** Its position among all mentions. */
  order: number;
  sessionsSince: number;
  exchangesSince: number;
}

const timeOf = (at: string | undefined): number => (at && Date.parse(at)) || 0;

/** Oldest first. Sessions with no time to trust come first: those with none at all in the order given. */
export function mentionsOf(sessions: readonly SessionRecord[], now: number): Mention[] {
  const dated = sessions
    .map((record) => {
      const claimed = timeOf(record.started_at ?? record.exchanges[0]?.at);
      const latest = Math.min(now, timeOf(record.seen_at) || now);
      return { record, start: isAhead(claimed, latest) ? 0 : claimed, claimed, latest };
    })
    .sort(
      (a, b) =>
        a.start - b.start ||
        a.claimed - b.claimed ||
        (a.claimed === 0 ? 0 : byCodePoint(a.record.key, b.record.key)),
    );

  const mentions: Mention[] = [];
  let exchangesLeft = sessions.reduce((sum, { exchanges }) => sum + exchanges.length, 0);
  dated.forEach(({ record, latest }, position) => {
    // Several pieces of evidence often come from one message, whose time is parsed once.
    let last: Mention | undefined;
    for (const evidence of record.evidence) {
      const at = record.exchanges[evidence.exchange]?.at ?? record.started_at;
      const time = last && last.at === at ? last.time : timeOf(at);
      last = {
        evidence,
        record,
        at,
        time: isAhead(time, latest) ? 0 : time,
        order: 0,
        sessionsSince: dated.length - position - 1,
        exchangesSince: exchangesLeft - evidence.exchange - 1,
      };
      mentions.push(last);
    }
    exchangesLeft -= record.exchanges.length;
  });
  mentions.sort((a, b) => a.time - b.time);
  mentions.forEach((mention, order) => {
    mention.order = order;
  });
  return mentions;
}

export const countSessions = (mentions: readonly Mention[]): number =>
  new Set(mentions.map(({ record }) => record)).size;

/** Whether it was said in more than one session. */
export const recurs = (mentions: readonly Mention[]): boolean =>
  mentions.some(({ record }) => record !== mentions[0]?.record);

export const isStanding = (mentions: readonly Mention[]): boolean =>
  mentions.some(({ evidence }) => evidence.standing);

export function onlyProjectOf(mentions: readonly Mention[]): string | undefined {
  const project = mentions[0]?.record.project;
  return mentions.every(({ record }) => record.project === project) ? project : undefined;
}

/** Each session counts once, by its weightiest mention: ten times in one session is still one incident. */
export function sumBySession(
  mentions: readonly Mention[],
  weigh: (mention: Mention, index: number) => number,
): number {
  const weights = new Map<SessionRecord, number>();
  mentions.forEach((mention, index) => {
    weights.set(mention.record, Math.max(weights.get(mention.record) ?? 0, weigh(mention, index)));
  });
  let sum = 0;
  for (const weight of weights.values()) sum += weight;
  return sum;
}
