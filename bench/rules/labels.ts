import type { Exchange, ProfileItem, Session } from "@pcse/types";

export interface LabelledSession extends Session {
  session_id: string;
  exchanges: (Exchange & { rules?: string[] })[];
}

/** Labels that hold one of these phrases are the same rule in other words. */
const SYNONYMS = [/feature branch/, /\btests? (?:first|before)|\bTDD\b|test-driven/, /\buse subagents\b/];

const merged = (label: string): string => SYNONYMS.find((pattern) => pattern.test(label))?.source ?? label;

export interface Marks {
  /** For each of the top five, the labelled rule that it is the first to hit. */
  top: (string | undefined)[];
  recurring: string[];
  found: string[];
}

/** Marks a person's proposed rules, best first, against the labels. */
export function mark(proposals: ProfileItem[], sessions: LabelledSession[]): Marks {
  const labelsAt = new Map<string, Set<string>>();
  const sessionsOf = new Map<string, Set<string>>();
  for (const { session_id, exchanges } of sessions) {
    for (const { id, rules = [] } of exchanges) {
      labelsAt.set(`${session_id} ${id}`, new Set(rules.map(merged)));
      for (const label of rules.map(merged)) {
        sessionsOf.set(label, (sessionsOf.get(label) ?? new Set<string>()).add(session_id));
      }
    }
  }
  const evidenceOn = (item: ProfileItem, label: string): ProfileItem["evidence"] =>
    item.evidence.filter(({ session_id, exchange_id }) =>
      labelsAt.get(`${session_id} ${exchange_id}`)?.has(label),
    );
  const isHit = (item: ProfileItem, label: string): boolean =>
    evidenceOn(item, label).length * 2 > item.evidence.length;

  // One message may hold several rules. An item stands for one of them: the one that it fits best.
  const unclaimed = new Set(sessionsOf.keys());
  const sessionsOn = (item: ProfileItem, label: string): number =>
    new Set(evidenceOn(item, label).map(({ session_id }) => session_id)).size;
  const fit = (item: ProfileItem, label: string): number =>
    sessionsOn(item, label) / (item.sessions + (sessionsOf.get(label)?.size ?? 0));
  const found: string[] = [];
  const hits = proposals.map((item) => {
    const [label] = [...unclaimed]
      .filter((one) => isHit(item, one))
      .sort((a, b) => fit(item, b) - fit(item, a));
    if (label) unclaimed.delete(label);
    if (label && sessionsOn(item, label) > 1) found.push(label);
    return label;
  });
  const recurring = [...sessionsOf].flatMap(([label, ids]) => (ids.size > 1 ? [label] : []));
  return { top: hits.slice(0, 5), recurring, found };
}
