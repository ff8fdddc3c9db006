import { words } from "@pcse/text";
import { SHIPPED_TERMS } from "../catalogue/terms.ts";
import type { NgramSettings } from "../config/config.ts";
import type { Cue } from "./cue.ts";
import { hasChinese, normalise } from "./normalise.ts";
import { segment } from "./segmenter.ts";
import { Trie } from "./trie.ts";

interface Term {
  code: string;
  isConfigured: boolean;
  text: string;
  /** Its words, or its Chinese characters: enough to rule out most sentences without segmenting them. */
  pieces: string[];
}

export interface TermMatcher {
  isEmpty: boolean;
  /** The terms that a sentence has enough pieces of. It is quick, and nearly always gives none. */
  possible(sentence: string): Term[];
  match(term: Term, sentence: string): Promise<Cue | undefined>;
}

const singular = (word: string): string => (word.length > 3 ? word.replace(/(?:ies|y|s)$/, "") : word);

/** Finds terms by the share of their n-grams that a sentence holds, so that a word more or less does no harm. */
export function createTermMatcher(settings: NgramSettings, withShipped: boolean): TermMatcher {
  const terms = [...termsOf(settings.extra_terms, true), ...termsOf(withShipped ? SHIPPED_TERMS : {}, false)];
  const index = new Trie<Term>();
  for (const term of terms) {
    // Of a shipped term, the first word is the one that tells it from the others.
    const opening = term.pieces.slice(0, hasChinese(term.text) ? 2 : 1).join("");
    for (const key of term.isConfigured ? term.pieces : [opening]) index.add(key, term);
  }
  const isPossible = ({ pieces }: Term, sentence: string): boolean =>
    pieces.filter((piece) => sentence.includes(piece)).length >= settings.min_score * pieces.length;

  return {
    isEmpty: terms.length === 0,
    possible: (sentence) =>
      terms.length === 0 ? [] : [...index.find(sentence)].filter((term) => isPossible(term, sentence)),
    match: (term, sentence) => matchTerm(term, sentence, settings),
  };
}

function termsOf(table: Record<string, string[]>, isConfigured: boolean): Term[] {
  return Object.entries(table).flatMap(([code, texts]) =>
    texts
      .map((text) => normalise(text).plain)
      .map((text) => ({ code, isConfigured, text, pieces: words(text).map(singular) })),
  );
}

async function matchTerm(term: Term, sentence: string, settings: NgramSettings): Promise<Cue | undefined> {
  const termWords = (await segment(term.text, settings.user_dict_path)).map(singular);
  const sentenceWords = await segment(sentence, settings.user_dict_path);
  const wanted = ngrams(termWords, settings);
  const kept = sentenceWords.filter((word) => word !== "的");
  const present = new Set(ngrams(kept.map(singular), settings));
  const score = wanted.filter((gram) => present.has(gram)).length / wanted.length;
  if (!(score > 0 && score >= settings.min_score)) return undefined;

  const matched = kept.filter((word) => termWords.includes(singular(word)));
  const [first = ""] = matched;
  const start = Math.max(0, sentence.indexOf(first));
  const last = matched[Math.min(matched.length, termWords.length) - 1] ?? first;
  const end = Math.max(start, sentence.indexOf(last, start)) + last.length;
  const { confidence_floor: floor, confidence_ceiling: ceiling } = settings;
  const confidence = Math.round((floor + (ceiling - floor) * score) * 1e4) / 1e4;
  return { code: term.code, isConfigured: term.isConfigured, source: "ngram", start, end, confidence };
}

function ngrams(tokens: readonly string[], { min_n, max_n }: NgramSettings): string[] {
  const grams: string[] = [];
  for (let size = min_n; size <= Math.min(max_n, tokens.length); size++) {
    for (let start = 0; start + size <= tokens.length; start++)
      grams.push(tokens.slice(start, start + size).join(" "));
  }
  return grams;
}
