import { sentences } from "@pcse/text";
import type { Citation, Decision, Evidence, SessionRecord } from "@pcse/types";
import { digest } from "../identity/hashes.ts";
import { wordingOf } from "../identity/signature.ts";
import { type MessagePlace, mapCitations, messageName, placeOfExchange, withoutWords } from "./citations.ts";
import { type Claims, claimOfText, claimsOf, forgettingsOf } from "./claims.ts";
import { eraseMarked, eraseMarkedText } from "./erase-marked.ts";
import { type Marks, marksOf } from "./marks.ts";
import { threadsOf } from "./threads.ts";

interface Index {
  decisions: readonly Decision[];
  forgotten: Claims;
  claimed: Claims;
  forgottenWordings: Set<string>;
  /** The names of the exchanges and whole messages that something forgotten was said in. */
  forgottenPlaces: Set<string>;
  marks: Marks;
}

const CLAUSE_BREAK = /(?<=[.,;:!?] |[。，；：！？])| (?=(?:and|but|then|also) )/;
/** The most clauses that a forgotten sentence is looked for in. */
const MOST_CLAUSES = 4;

// Callers pass one list of decisions with each of thousands of records.
const indexes = new WeakMap<readonly Decision[], Index>();

function indexOf(decisions: readonly Decision[]): Index {
  const known = indexes.get(decisions);
  const isCurrent =
    known?.decisions.length === decisions.length &&
    known.decisions.every((decision, position) => decision === decisions[position]);
  if (isCurrent) return known;
  const threads = threadsOf(decisions);
  const index = {
    decisions: [...decisions],
    forgotten: forgettingsOf(threads),
    claimed: claimsOf(threads),
    marks: marksOf(decisions),
    forgottenWordings: new Set(
      decisions.flatMap(({ action, wordings }) => (action === "forget" ? wordings : [])),
    ),
    forgottenPlaces: new Set(
      decisions
        .flatMap(({ action, exchanges }) => (action === "forget" ? exchanges : []))
        .map((place) => place.replace(/@.*/, "")),
    ),
  };
  indexes.set(decisions, index);
  return index;
}

/** The record without the words of any forgotten item, session or text. The same object where there are none. */
export const eraseForgotten = (record: SessionRecord, decisions: readonly Decision[]): SessionRecord =>
  decisions.some(({ action }) => action === "forget")
    ? eraseMarked(eraseItems(record, decisions), indexOf(decisions).marks)
    : record;

export const isForgottenSession = (sessionId: string, decisions: readonly Decision[]): boolean =>
  indexOf(decisions).marks.hasSession(sessionId);

/** Whether it is a copy, in a fork or a resumed session, of an exchange of a forgotten session. */
export const isForgottenExchange = (key: string | undefined, decisions: readonly Decision[]): boolean =>
  indexOf(decisions).marks.hasExchange(key);

/** Erases a forgotten item's evidence, any quote that shares words with it, and any exchange's quote that says it again. */
function eraseItems(record: SessionRecord, decisions: readonly Decision[]): SessionRecord {
  const { forgotten, forgottenWordings, forgottenPlaces } = indexOf(decisions);
  const wasCited = (index: number): boolean =>
    forgottenPlaces.size > 0 && forgottenPlaces.has(messageName(placeOfExchange(record, index)));
  const erased = record.evidence.filter((evidence) => forgotten(record, evidence));
  const losesQuote = record.exchanges.map(
    ({ quote }, index) =>
      quote !== undefined &&
      (erased.some(({ exchange }) => exchange === index) ||
        wasCited(index) ||
        says(quote, forgottenWordings)),
  );
  const blanked = record.evidence.filter(
    (kept) => kept.quote !== "" && (wasCited(kept.exchange) || erased.some((gone) => overlap(kept, gone))),
  );
  const saidIt = (index: number): boolean =>
    losesQuote[index] || wasCited(index) || erased.some(({ exchange }) => exchange === index);
  const terms = record.terms?.filter(({ exchanges }) => !exchanges.some(saidIt));
  const keepsTerms = terms?.length === record.terms?.length;
  if (erased.length === 0 && blanked.length === 0 && !losesQuote.includes(true) && keepsTerms) return record;
  return {
    ...record,
    ...(terms && { terms }),
    exchanges: record.exchanges.map((exchange, index) => {
      const { quote: _quote, ...rest } = exchange;
      return losesQuote[index] ? rest : exchange;
    }),
    evidence: record.evidence
      .filter((evidence) => !erased.includes(evidence))
      .map((kept) => (blanked.includes(kept) ? { ...kept, quote: "" } : kept)),
  };
}

/** A flagged exchange is quoted even where it gave no evidence, as when it opens a session with a routine. */
function says(quote: string, wordings: ReadonlySet<string>): boolean {
  if (wordings.size === 0) return false;
  const clauses = quote.split(CLAUSE_BREAK);
  return clauses.some((_, start) =>
    clauses
      .slice(start, start + MOST_CLAUSES)
      .some((_, last, run) => wordings.has(wordingOf(run.slice(0, last + 1).join(" ")))),
  );
}

function overlap(a: Evidence, b: Evidence): boolean {
  if (a.exchange !== b.exchange) return false;
  return !a.span || !b.span || (a.span[0] < b.span[1] && b.span[0] < a.span[1]);
}

/** Whether something forgotten was said in this message, or is said again by its text. */
export function isForgottenMessage(
  place: MessagePlace,
  text: string,
  decisions: readonly Decision[],
): boolean {
  const { forgottenPlaces, forgottenWordings, marks } = indexOf(decisions);
  if (marks.hasSession(place.session_id) || marks.holdsText(text)) return true;
  if (forgottenWordings.size === 0) return false;
  const names = [messageName(place), digest(`${place.session_id}\n${place.exchange_id}`)];
  return (
    names.some((name) => forgottenPlaces.has(name)) ||
    sentences(text).some((sentence) => says(sentence.text, forgottenWordings))
  );
}

/** Whether a rule in these words, or in others like them, was forgotten. */
export function isForgottenRule(text: string, decisions: readonly Decision[]): boolean {
  const { forgotten, marks } = indexOf(decisions);
  return marks.holdsText(text) || claimOfText(forgotten, text) !== undefined;
}

/**
 * The decisions in the same order, without the text and citations of those that a forgetting has cancelled. Another
 * rule's citation of the same message loses the message, and its quote too if that says what was forgotten.
 */
export function eraseForgottenText(decisions: readonly Decision[]): Decision[] {
  const inForce = new Set(threadsOf(decisions).flatMap((thread) => thread.inForce));
  const { forgottenWordings, marks } = indexOf(decisions);
  const eraseCited = (cite: Citation): Citation => {
    const { message, ...rest } = cite;
    if (!isForgottenMessage(cite, message ?? cite.quote, decisions)) return cite;
    if (says(cite.quote, forgottenWordings)) return withoutWords(cite);
    return message === undefined ? cite : rest;
  };
  return decisions.map((decision) => {
    const { text, cites, ...rest } = decision;
    if (inForce.has(decision)) return eraseMarkedText(mapCitations(decision, eraseCited), marks, decisions);
    return text === undefined && cites === undefined ? decision : rest;
  });
}

/**
 * The record as it may leave the machine: with no quotes or terms, and with topics only where a decision rests on them,
 * since the hash of a short phrase can be guessed. It gives the same active items, though
 * one may have been said fewer times: a paraphrase that only its meaning ties to an item is lost with its quote.
 */
export function withoutQuotes(record: SessionRecord, decisions: readonly Decision[]): SessionRecord {
  const { claimed } = indexOf(decisions);
  const { terms: _terms, ...kept } = eraseForgotten(record, decisions);
  return {
    ...kept,
    exchanges: kept.exchanges.map(({ quote: _quote, ...exchange }) => exchange),
    evidence: kept.evidence.map((evidence) => {
      const { topics: _topics, ...bare } = evidence;
      return { ...(claimed(kept, evidence) ? evidence : bare), quote: "" };
    }),
  };
}
