import { familyOf } from "../catalogue/codes.ts";
import type { Config, KeywordRule } from "../config/config.ts";
import type { Candidate } from "../preferences/candidate.ts";
import { weighCue } from "../preferences/cue.ts";
import { keywordCues } from "../preferences/keyword-cues.ts";
import { createTermMatcher, type TermMatcher } from "../preferences/ngram-cues.ts";
import { foldCase } from "../preferences/normalise.ts";
import { endOf, passagesOf } from "../preferences/passages.ts";
import { mayAsk, readPassages } from "../preferences/reader.ts";

/** How far back a "this time" reaches, in characters. */
const REACH = 600;

const prepared = new WeakMap<Config, { rules: KeywordRule[]; terms: TermMatcher }>();

/** The catalogue preferences that a message states, in order. The last word on a family and scope stands. */
export async function extractPreferences(text: string, config: Config): Promise<Candidate[]> {
  const { sources, fasttext } = config.light_extractor;
  const { rules, terms } = prepared.get(config) ?? prepare(config);
  const isForModel = sources.rules && mayAsk(text);
  const hasOtherSource = rules.length > 0 || !terms.isEmpty || Boolean(fasttext.model_path);
  if (!isForModel && !hasOtherSource) return [];
  const { passages, quoted } = passagesOf(text);

  const cued: Candidate[] = [];
  for (const passage of passages) {
    const { text: sentence, start } = passage;
    const cues = sources.rules ? keywordCues(quoted.slice(start, endOf(passage)), rules) : [];
    for (const term of sources.ngram ? terms.possible(sentence) : []) {
      const cue = await terms.match(term, sentence);
      if (cue) cues.push(cue);
    }
    for (const cue of cues) {
      const candidate = weighCue(cue, passage, quoted.slice(Math.max(0, start - REACH), start));
      if (candidate) cued.push(candidate);
    }
  }
  // Where the configuration has words for a family, it goes before the model.
  const isOverruled = ({ code, start, end }: Candidate): boolean =>
    cued.some((other) => familyOf(other.code) === familyOf(code) && other.start < end && start < other.end);
  const found = cued.concat(isForModel ? readPassages(passages).filter((each) => !isOverruled(each)) : []);
  if (sources.fasttext && fasttext.model_path) {
    const { modelCandidates } = await import("../fasttext/candidates.ts");
    found.push(...(await modelCandidates(text, passages, found, fasttext)));
  }
  if (found.length === 0) return found;
  return lastWords(found.filter(({ code }) => Object.hasOwn(config.profile_codes.codes, code)));
}

/** The codes that a text asks for by the shipped model alone, for texts that are not messages. */
export function statedCodes(text: string): string[] {
  if (!mayAsk(text)) return [];
  const lasting = readPassages(passagesOf(text).passages).filter(({ scope }) => scope !== "once");
  return lastWords(lasting).map(({ code }) => code);
}

function prepare(config: Config): { rules: KeywordRule[]; terms: TermMatcher } {
  const rules = config.extractor_rules.rules.map((rule) => ({
    ...rule,
    keywords: rule.keywords.map(foldCase),
  }));
  // The model was trained on the shipped terms and reads their context better, so they serve only in its absence.
  const { ngram, sources } = config.light_extractor;
  const entry = { rules, terms: createTermMatcher(ngram, !sources.rules) };
  prepared.set(config, entry);
  return entry;
}

/** "I like detail, but this time be brief" keeps both: one lasts, and the other is for now. */
function lastWords(candidates: Candidate[]): Candidate[] {
  const slot = ({ code, scope }: Candidate): string => `${familyOf(code)} ${scope === "once"}`;
  const kept = new Map<string, Candidate>();
  for (const candidate of candidates.toSorted((a, b) => a.start - b.start)) {
    const earlier = kept.get(slot(candidate));
    if (earlier?.code !== candidate.code || earlier.confidence < candidate.confidence)
      kept.set(slot(candidate), candidate);
  }
  return [...kept.values()].sort((a, b) => a.start - b.start);
}
