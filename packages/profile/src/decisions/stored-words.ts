// Every place where the store keeps the person's words. Forgetting a text and redacting again both go through here,
// so a new kind of quote is covered once it is added to these two functions.
import type { Decision, SessionRecord } from "@pcse/types";
import { mapCitations } from "./citations.ts";

/** Gives the words as they are, other words, or nothing where they must go. `exchange` is where they were typed. */
type Reword = (words: string, exchange?: number) => string | undefined;

/** The same object where nothing changes. */
export function rewordRecord(record: SessionRecord, reword: Reword): SessionRecord {
  let hasChanged = false;
  const next: Reword = (words, exchange) => {
    const result = words === "" ? words : reword(words, exchange);
    hasChanged ||= result !== words;
    return result;
  };
  const exchanges = record.exchanges.map((exchange, index) => {
    if (exchange.quote === undefined) return exchange;
    const { quote: _quote, ...rest } = exchange;
    const quote = next(exchange.quote, index);
    return quote === undefined ? rest : { ...exchange, quote };
  });
  // A preference is known by its code, and can do without its words. A rule is nothing without them.
  const evidence = record.evidence.flatMap((each) => {
    const quote = next(each.quote, each.exchange);
    return quote === undefined && !each.code ? [] : [{ ...each, quote: quote ?? "" }];
  });
  // A term is one word or two, of which no part is worth keeping.
  const terms = record.terms?.filter(({ text, exchanges }) =>
    exchanges.every((index) => next(text, index) === text),
  );
  return hasChanged ? { ...record, exchanges, evidence, ...(terms && { terms }) } : record;
}

/** The same object where nothing changes. */
export function rewordDecision(decision: Decision, reword: Reword): Decision {
  const cited = mapCitations(decision, (cite) => {
    const { message: whole, ...rest } = cite;
    const quote = (cite.quote && reword(cite.quote)) ?? "";
    const message = whole && reword(whole);
    if (quote === cite.quote && message === whole) return cite;
    return { ...rest, quote, ...(message && { message }) };
  });
  const text = decision.text && reword(decision.text);
  if (text === decision.text) return cited;
  return text === undefined ? withoutText(cited) : { ...cited, text };
}

/** An approval of words that are gone becomes a rejection, or the item would be briefed in words that nobody approved. */
export function withoutText(decision: Decision): Decision {
  const { text: _text, cites: _cites, ...rest } = decision;
  return decision.code || decision.action === "propose" ? rest : { ...rest, action: "reject" };
}

export function wordsIn(stored: SessionRecord | Decision): string[] {
  const found: string[] = [];
  const note: Reword = (words) => {
    found.push(words);
    return words;
  };
  if ("action" in stored) rewordDecision(stored, note);
  else rewordRecord(stored, note);
  return found;
}
