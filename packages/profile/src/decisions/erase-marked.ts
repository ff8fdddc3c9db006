// Forgetting a whole session, or every quote that holds a text.
import type { Decision, SessionRecord } from "@pcse/types";
import { distinct } from "../collections.ts";
import { digest, idOf } from "../identity/hashes.ts";
import { mapCitations } from "./citations.ts";
import { exchangeMark, type Marks, marksOf, normalised, sessionMark, termMark, textMark } from "./marks.ts";
import { rewordDecision, rewordRecord, withoutText } from "./stored-words.ts";

export interface Erasure {
  sessionIds: readonly string[];
  /** All the stored records. */
  records: readonly SessionRecord[];
  texts: readonly string[];
}

/** The decision to store. It belongs to no item, and holds only hashes. */
export function erasing({ sessionIds, records, texts }: Erasure, at: string): Decision {
  const own = records.filter(({ session_id }) => sessionIds.includes(session_id));
  const keys = own.flatMap(({ exchanges }) => exchanges.flatMap(({ key }) => key ?? []));
  const terms = records
    .flatMap(({ terms = [] }) => terms.map(({ text }) => text))
    .filter((term) => texts.some((text) => normalised(text).includes(normalised(term))));
  const erases = distinct([
    // Where sessions share an id, a citation names one by its key.
    ...[...sessionIds, ...own.map(({ key }) => key)].map(sessionMark),
    ...keys.map(exchangeMark),
    ...texts.map(textMark),
    ...terms.map(termMark),
  ]).sort();
  const item_id = idOf(digest(erases.join()));
  return { action: "forget", at, item_id, kind: "rule", wordings: [], exchanges: [], erases };
}

export function eraseMarked(record: SessionRecord, marks: Marks): SessionRecord {
  if (marks.isEmpty) return record;
  const isWhole = marks.hasSession(record.session_id);
  const isGone = (index = -1): boolean => isWhole || marks.hasExchange(record.exchanges[index]?.key);
  const kept = rewordRecord(record, (words, index) =>
    isGone(index) || marks.holdsText(words) || marks.hasTerm(words) ? undefined : words,
  );
  const evidence = kept.evidence.filter(({ exchange }) => !isGone(exchange));
  return evidence.length === kept.evidence.length ? kept : { ...kept, evidence };
}

export function eraseMarkedText(decision: Decision, marks: Marks, all: readonly Decision[]): Decision {
  if (marks.isEmpty) return decision;
  const cited = mapCitations(decision, (cite) => (marks.hasSession(cite.session_id) ? undefined : cite));
  if (cited !== decision && cited.cites?.length === 0) return withoutText(cited);
  // What the person types into a rule afterwards is theirs to keep.
  const isTyped = decision.action === "add" || decision.action === "edit";
  const binding = isTyped
    ? marksOf(all.filter(({ at }) => Date.parse(at) >= Date.parse(decision.at)))
    : marks;
  return rewordDecision(cited, (words) => (binding.holdsText(words) ? undefined : words));
}
