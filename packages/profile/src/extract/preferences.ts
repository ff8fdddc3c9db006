import { sentences } from "@pcse/text";
import { familyOf } from "../catalogue/codes.ts";
import type { Config, KeywordRule } from "../config/config.ts";
import type { Candidate } from "../preferences/candidate.ts";
import { keywordCues } from "../preferences/keyword-cues.ts";
import { createTermMatcher, type TermMatcher } from "../preferences/ngram-cues.ts";
import { foldCase, normalise } from "../preferences/normalise.ts";
import { grammarOf, phraseCues } from "../preferences/phrase-cues.ts";
import { type Passage, readPassages } from "../preferences/reader.ts";

/** Nobody states a preference in a longer sentence; it is pasted text. */
const LONGEST_SENTENCE = 600;

const prepared = new WeakMap<Config, { rules: KeywordRule[]; terms: TermMatcher }>();

/** The catalogue preferences that a message states, in order. The last word on a family and scope stands. */
export async function extractPreferences(text: string, config: Config): Promise<Candidate[]> {
  const { sources, fasttext } = config.light_extractor;
  const { rules, terms } = prepared.get(config) ?? prepare(config);
  const { passages, quoted } = passagesOf(text);

  for (const passage of passages) {
    const { text: sentence, cues, start } = passage;
    if (sources.rules) {
      cues.push(...phraseCues(sentence, passage.grammar));
      if (rules.length > 0) cues.push(...keywordCues(quoted.slice(start, start + sentence.length), rules));
    }
    for (const term of sources.ngram ? terms.possible(sentence) : []) {
      // The rules read the context better, so a shipped term adds nothing to a family that they have seen.
      const isSeen = cues.some((cue) => cue.source === "rules" && familyOf(cue.code) === familyOf(term.code));
      const cue = isSeen && term.kind !== "keyword" ? undefined : await terms.match(term, sentence);
      if (cue) cues.push(cue);
    }
  }
  const found = readPassages(passages);
  if (sources.fasttext && fasttext.model_path) {
    const { modelCandidates } = await import("../fasttext/candidates.ts");
    found.push(...(await modelCandidates(text, passages, fasttext)));
  }
  if (found.length === 0) return found;
  const known = found.filter(({ code }) => Object.hasOwn(config.profile_codes.codes, code));
  return lastWords(known.sort((a, b) => a.start - b.start));
}

/** The codes that a text asks for by the shipped phrases alone, for texts that are not messages. */
export function statedCodes(text: string): string[] {
  const { passages } = passagesOf(text);
  for (const passage of passages) passage.cues.push(...phraseCues(passage.text, passage.grammar));
  return lastWords(readPassages(passages).filter(({ scope }) => scope !== "once")).map(({ code }) => code);
}

function passagesOf(text: string): { passages: Passage[]; quoted: string } {
  const { plain, quoted } = normalise(text);
  const passages = sentences(plain)
    .filter((sentence) => sentence.text.length <= LONGEST_SENTENCE)
    .map(({ text, start }) => ({ text, start, grammar: grammarOf(text), cues: [] }));
  return { passages, quoted };
}

function prepare(config: Config): { rules: KeywordRule[]; terms: TermMatcher } {
  const rules = config.extractor_rules.rules.map((rule) => ({
    ...rule,
    keywords: rule.keywords.map(foldCase),
  }));
  const entry = { rules, terms: createTermMatcher(config.light_extractor.ngram) };
  prepared.set(config, entry);
  return entry;
}

/** "I like detail, but this time be brief" keeps both: one lasts, and the other is for now. */
function lastWords(candidates: Candidate[]): Candidate[] {
  const slot = ({ code, scope }: Candidate): string => `${familyOf(code)} ${scope === "once"}`;
  const kept = new Map<string, Candidate>();
  for (const candidate of candidates) {
    const earlier = kept.get(slot(candidate));
    if (earlier?.code !== candidate.code || earlier.confidence < candidate.confidence)
      kept.set(slot(candidate), candidate);
  }
  return [...kept.values()].sort((a, b) => a.start - b.start);
}
