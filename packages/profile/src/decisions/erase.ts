import type { Decision, Evidence, SessionRecord } from "@pcse/types";
import { wordingOf } from "../identity/signature.ts";
import { type Claims, claimsOf, forgettingsOf } from "./claims.ts";
import { threadsOf } from "./threads.ts";

interface Index {
  decisions: readonly Decision[];
  forgotten: Claims;
  claimed: Claims;
  forgottenWordings: Set<string>;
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
    forgottenWordings: new Set(
      decisions.flatMap(({ action, wordings }) => (action === "forget" ? wordings : [])),
    ),
  };
  indexes.set(decisions, index);
  return index;
}

/**
 * The record without what was forgotten: that evidence, any quote that shares words with it, and any exchange's
 * quote that says it again. It is the same object where there is nothing to erase.
 */
export function eraseForgotten(record: SessionRecord, decisions: readonly Decision[]): SessionRecord {
  const { forgotten, forgottenWordings } = indexOf(decisions);
  const erased = record.evidence.filter((evidence) => forgotten(record, evidence));
  const losesQuote = record.exchanges.map(
    ({ quote }, index) =>
      quote !== undefined &&
      (erased.some(({ exchange }) => exchange === index) || says(quote, forgottenWordings)),
  );
  if (erased.length === 0 && !losesQuote.includes(true)) return record;
  return {
    ...record,
    exchanges: record.exchanges.map((exchange, index) => {
      const { quote: _quote, ...rest } = exchange;
      return losesQuote[index] ? rest : exchange;
    }),
    evidence: record.evidence
      .filter((evidence) => !erased.includes(evidence))
      .map((kept) => (erased.some((gone) => overlap(kept, gone)) ? { ...kept, quote: "" } : kept)),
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

/** The decisions in the same order, without the text of those that a forgetting has cancelled. */
export function eraseForgottenText(decisions: readonly Decision[]): Decision[] {
  const inForce = new Set(threadsOf(decisions).flatMap((thread) => thread.inForce));
  return decisions.map((decision) => {
    const { text, ...rest } = decision;
    return text === undefined || inForce.has(decision) ? decision : rest;
  });
}

/**
 * The record as it may leave the machine: with no quotes, and with topics only where a decision rests on them,
 * since the hash of a short phrase can be guessed. It gives the same active items.
 */
export function withoutQuotes(record: SessionRecord, decisions: readonly Decision[]): SessionRecord {
  const { claimed } = indexOf(decisions);
  const kept = eraseForgotten(record, decisions);
  return {
    ...kept,
    exchanges: kept.exchanges.map(({ quote: _quote, ...exchange }) => exchange),
    evidence: kept.evidence.map((evidence) => {
      const { topics: _topics, ...bare } = evidence;
      return { ...(claimed(kept, evidence) ? evidence : bare), quote: "" };
    }),
  };
}
