import { chinese } from "./chinese/grammar.ts";
import type { Cue, CueKind } from "./cue.ts";
import { english } from "./english/grammar.ts";
import type { Grammar } from "./grammar.ts";
import { hasChinese } from "./normalise.ts";
import { branchesOf, isTelling } from "./required-text.ts";
import { Trie } from "./trie.ts";

interface Phrase {
  code: string;
  kind: CueKind;
  pattern: string;
  alsoRequired: Clue[];
  /** Compiled when a sentence first needs it. */
  regex?: RegExp;
}

/** One of a list of texts, with the phrases that it is the rarest requirement of. */
interface Clue {
  phrases: Phrase[];
}

const indexes = new Map<Grammar, Trie<Clue>>();

/** A mixed sentence is read in the language of most of its words. */
export function grammarOf(sentence: string): Grammar {
  if (!hasChinese(sentence)) return english;
  const count = (unit: RegExp): number => sentence.match(unit)?.length ?? 0;
  return count(/[\u4e00-\u9fff]/g) > count(/[a-z]+/g) ? chinese : english;
}

/** Every shipped phrase in a normalised sentence. Only those whose required text is there are tried. */
export function phraseCues(sentence: string, grammar: Grammar): Cue[] {
  const cues: Cue[] = [];
  const clues = (indexes.get(grammar) ?? index(grammar)).find(sentence);
  const isPresent = (clue: Clue): boolean => clues.has(clue);
  for (const { phrases } of clues) {
    for (const phrase of phrases) {
      if (!phrase.alsoRequired.every(isPresent)) continue;
      phrase.regex ??= new RegExp(grammar.whole(phrase.pattern), "g");
      const { code, kind, regex } = phrase;
      for (let match = regex.exec(sentence); match; match = regex.exec(sentence)) {
        cues.push({ code, kind, source: "rules", start: match.index, end: regex.lastIndex });
      }
    }
  }
  return cues;
}

function index(grammar: Grammar): Trie<Clue> {
  const trie = new Trie<Clue>();
  const clues = new Map<string, Clue>();
  const clueOf = (texts: string[]): Clue => {
    const known = clues.get(texts.join("|"));
    if (known) return known;
    const clue: Clue = { phrases: [] };
    clues.set(texts.join("|"), clue);
    for (const text of texts) trie.add(text, clue);
    return clue;
  };

  for (const [code, kinds] of grammar.phrasebooks.flatMap((book) => Object.entries(book))) {
    for (const [kind, patterns] of Object.entries(kinds)) {
      for (const { pattern, required } of patterns.flatMap(branchesOf)) {
        const [rarest = [""], ...others] = required;
        const alsoRequired = others.filter(isTelling).map(clueOf);
        clueOf(rarest).phrases.push({ code, kind: kind as CueKind, pattern, alsoRequired });
      }
    }
  }
  indexes.set(grammar, trie);
  return trie;
}
