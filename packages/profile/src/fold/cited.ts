// A rule that a model drafted has citations for evidence. They are kept with its proposal, where no rescan reaches.
import { words } from "@pcse/text";
import type { Citation, SessionRecord } from "@pcse/types";
import { append, best, distinct } from "../collections.ts";
import type { Thread } from "../decisions/threads.ts";
import { anchorsOf, type Group } from "./group.ts";
import type { Mention } from "./mentions.ts";
import { placeKey, placeKeyOf } from "./places.ts";

/** Code has found the words, and a model has judged that they show the rule. */
const CITED_CONFIDENCE = 0.95;

/** Whether two quotes from one message are of the same passage. An erased quote may be of any. */
export function isSamePassage(a: string, b: string): boolean {
  const [shorter = [], longer] = [words(a), words(b)].sort((x, y) => x.length - y.length);
  const held = new Set(longer);
  return shorter.filter((word) => held.has(word)).length >= shorter.length * 0.8;
}

/** The groups, with each draft's citations among its mentions, and the mined groups that share them absorbed. */
export function withCitations(groups: Group[], sessions: readonly SessionRecord[]): Group[] {
  if (!groups.some(({ thread }) => thread?.inForce.some(({ cites }) => cites))) return groups;
  const recordOf = recordFinder(sessions);
  const citedAt = new Map<string, { group: Group; quote: string }[]>();
  for (const group of groups) {
    for (const mention of group.thread ? citedMentions(group.thread, recordOf) : []) {
      group.mentions.push(mention);
      append(citedAt, placeKeyOf(mention), { group, quote: mention.evidence.quote });
    }
  }

  const kept = groups.filter((group) => {
    const draft = group.thread || group.code ? undefined : draftSharing(group, citedAt);
    draft?.mentions.push(...group.mentions);
    draft?.anchors.push(...anchorsOf(group));
    return !draft;
  });
  for (const { thread, mentions } of kept) if (thread) mentions.sort((a, b) => a.time - b.time);
  return kept;
}

/** A model cites only the plainest few of many sayings, so two that are shared are enough. */
function draftSharing(
  { mentions }: Group,
  citedAt: ReadonlyMap<string, { group: Group; quote: string }[]>,
): Group | undefined {
  const sharers = mentions.flatMap((mention) =>
    (citedAt.get(placeKeyOf(mention)) ?? []).flatMap(({ group, quote }) =>
      isSamePassage(quote, mention.evidence.quote) ? [group] : [],
    ),
  );
  const sharedWith = (draft: Group): number => sharers.filter((other) => other === draft).length;
  const draft = best(distinct(sharers), sharedWith);
  return draft && (sharedWith(draft) >= 2 || mentions.length <= 2) ? draft : undefined;
}

/** A session that was never scanned gets a stand-in. One with no id of its own is cited by its key. */
function recordFinder(sessions: readonly SessionRecord[]): (cite: Citation) => SessionRecord {
  const records = new Map<string, SessionRecord>();
  for (const record of sessions) records.set(record.session_id, record).set(record.key, record);
  return ({ session_id, project }) => {
    const empty = { size: 0, exchanges: [], observations: {}, evidence: [] };
    const record = records.get(session_id) ?? { key: session_id, session_id, project, ...empty };
    records.set(session_id, record);
    return record;
  };
}

function citedMentions({ kind, inForce }: Thread, recordOf: (cite: Citation) => SessionRecord): Mention[] {
  const byPlace = new Map<string, Mention>();
  for (const {
    cites = [],
    wordings: [wording = ""],
  } of inForce) {
    for (const cite of cites) {
      if (byPlace.get(placeKey(cite))?.evidence.quote) continue;
      const { quote, at, lasting } = cite;
      byPlace.set(placeKey(cite), {
        cite,
        record: recordOf(cite),
        evidence: { kind, exchange: -1, quote, wording, confidence: CITED_CONFIDENCE, standing: lasting },
        at,
        time: Date.parse(at ?? "") || 0,
        order: -1,
        sessionsSince: Infinity,
        exchangesSince: Infinity,
      });
    }
  }
  return [...byPlace.values()];
}
