import { chinese } from "./chinese/grammar.ts";
import { type Cue, type CueKind, oneOf, type Phrasebook } from "./cue.ts";
import { english } from "./english/grammar.ts";
import type { Grammar } from "./grammar.ts";

interface Pattern {
  code: string;
  kind: CueKind;
  regex: RegExp;
}

const compiled = new Map<Phrasebook, { hints: RegExp; patterns: Pattern[] }>();

/** A mixed sentence is read in the language of most of its words. */
export function grammarOf(sentence: string): Grammar {
  const characters = sentence.match(/[\u4e00-\u9fff]/g)?.length ?? 0;
  return characters > 0 && characters > (sentence.match(/[a-z]+/g)?.length ?? 0) ? chinese : english;
}

/** Every shipped phrase in a normalised sentence. */
export function phraseCues(sentence: string, grammar: Grammar): Cue[] {
  const cues: Cue[] = [];
  for (const book of grammar.phrasebooks) {
    const { hints, patterns } = compiled.get(book) ?? compile(book, grammar);
    if (!hints.test(sentence)) continue;
    for (const { code, kind, regex } of patterns) {
      regex.lastIndex = 0;
      for (let match = regex.exec(sentence); match; match = regex.exec(sentence)) {
        cues.push({ code, kind, source: "rules", start: match.index, end: regex.lastIndex });
      }
    }
  }
  return cues;
}

function compile(book: Phrasebook, grammar: Grammar): { hints: RegExp; patterns: Pattern[] } {
  const patterns = Object.entries(book.phrases).flatMap(([code, kinds]) =>
    Object.entries(kinds).map(([kind, phrases]) => ({
      code,
      kind: kind as CueKind,
      regex: new RegExp(grammar.whole(phrases.join("|")), "g"),
    })),
  );
  const entry = { hints: new RegExp(oneOf(book.hints)), patterns };
  compiled.set(book, entry);
  return entry;
}
