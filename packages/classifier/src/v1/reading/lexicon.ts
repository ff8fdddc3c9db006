// Finds many phrase patterns in one walk over a sentence's words.
//
// Patterns are separated by ";" or a new line. Within one:
//   (a|b c|)  one of these, or none     @name  one of a word class     fail~  fail, fails, failed, failing
//   _         up to four words          ^      a clause starts here    $      a clause ends here

import { hashText } from "../../hash.ts";
import type { CueTable } from "../cues/cue-table.ts";
import { KeyTable } from "./key-table.ts";
import { COLON, COMMA, readSentences } from "./sentences.ts";

/** A class of phrases. Its name is what a reason shows. */
export interface Cue {
  name: string;
  /** Cues of one family also count together, so that a rare one borrows the weight of common ones. */
  family: string;
  key: number;
}

interface State {
  byWord?: Map<number, State[]>;
  /** Reached without reading a word. */
  free?: State;
  afterGap?: State;
  atClauseEnd?: State;
  cue?: Cue;
}

const LONGEST_GAP = 4;
const PIECE = /\([^)]*\)|@[a-z]+|[_$]|[^\s(@_$]+/g;

const wordsOf = (phrase: string): number[] => readSentences(phrase)[0]?.words ?? [];
const isPause = (word: number | undefined): boolean => word === undefined || word === COMMA || word === COLON;

function inflect(phrase: string): string[] {
  if (!phrase.endsWith("~")) return [phrase];
  const word = phrase.slice(0, -1);
  const stem = word.endsWith("e") ? word.slice(0, -1) : word;
  return [word, /(?:s|h|x|o)$/.test(word) ? `${word}es` : `${word}s`, `${stem}ed`, `${stem}ing`];
}

const newState = (): State => ({
  byWord: undefined,
  free: undefined,
  afterGap: undefined,
  atClauseEnd: undefined,
  cue: undefined,
});

function link(from: State, word: number, to: State): State {
  from.byWord ??= new Map();
  const known = from.byWord.get(word);
  if (known) known.push(to);
  else from.byWord.set(word, [to]);
  return to;
}

function walk(state: State, words: readonly number[], index: number, found: Cue[]): void {
  if (state.cue && !found.includes(state.cue)) found.push(state.cue);
  if (state.free) walk(state.free, words, index, found);
  if (state.atClauseEnd && isPause(words[index])) walk(state.atClauseEnd, words, index, found);
  if (state.afterGap) {
    const last = Math.min(index + LONGEST_GAP, words.length);
    for (let next = index; next <= last; next++) {
      walk(state.afterGap, words, next, found);
      if (words[next] === COMMA) break;
    }
  }
  const targets = index < words.length ? state.byWord?.get(words[index] as number) : undefined;
  if (targets) for (const target of targets) walk(target, words, index + 1, found);
}

/** A pattern after its first word, with a bit for each word that can come next: most are ruled out by that alone. */
interface Opening {
  state: State;
  nextWords: number;
}

const bitOf = (word: number): number => 1 << (word % 30);
const ANY_WORD = 0x3fffffff;

function nextWordsOf({ cue, afterGap, atClauseEnd, free, byWord }: State): number {
  if (cue || afterGap || atClauseEnd) return ANY_WORD;
  return [...(byWord?.keys() ?? [])].reduce((bits, word) => bits | bitOf(word), free ? nextWordsOf(free) : 0);
}

export class Lexicon {
  readonly #anywhere = newState();
  readonly #atClauseStart = newState();
  readonly #openings: Opening[][] = [[]];
  readonly #openingsByWord: KeyTable;
  readonly #classes: Record<string, string>;
  readonly #choices = new Map<string, number[][]>();
  readonly #fillers: Set<number | undefined>;

  /** A clause is still at its start after a word of the class `filler`. */
  constructor(table: CueTable, classes: Record<string, string>) {
    this.#classes = classes;
    this.#fillers = new Set(this.#choicesOf("@filler").flat());
    for (const [family, cues] of Object.entries(table)) {
      for (const [name, patterns] of Object.entries(cues)) {
        const cue = { name, family, key: hashText(name) };
        for (const pattern of patterns.split(/[;\n]/)) this.#add(pattern.trim(), cue);
      }
    }
    const firstWords = this.#anywhere.byWord ?? new Map<number, State[]>();
    this.#openingsByWord = new KeyTable(firstWords.size);
    for (const [word, states] of firstWords) {
      this.#openingsByWord.set(word, this.#openings.length);
      this.#openings.push(states.map((state) => ({ state, nextWords: nextWordsOf(state) })));
    }
  }

  /** Each cue of the sentence, once. */
  find(words: readonly number[]): Cue[] {
    const found: Cue[] = [];
    let atStart = true;
    for (let index = 0; index < words.length; index++) {
      const word = words[index] as number;
      if (atStart) walk(this.#atClauseStart, words, index, found);
      const openings = this.#openings[this.#openingsByWord.get(word)] as Opening[];
      if (openings.length > 0) {
        const next = bitOf(words[index + 1] ?? 0);
        for (const { state, nextWords } of openings)
          if (nextWords & next) walk(state, words, index + 1, found);
      }
      atStart = isPause(word) || (atStart && this.#fillers.has(word));
    }
    return found;
  }

  #add(pattern: string, cue: Cue): void {
    const pieces = pattern.replace("^", "").match(PIECE);
    if (!pieces) return;
    let state = pattern.startsWith("^") ? this.#atClauseStart : this.#anywhere;
    for (const [place, piece] of pieces.entries()) {
      const next = newState();
      if (piece === "_") state.afterGap = next;
      else if (piece === "$") state.atClauseEnd = next;
      else {
        for (const words of this.#choicesOf(piece)) {
          const last = words.at(-1);
          if (last !== undefined)
            link(
              words.slice(0, -1).reduce((from, word) => link(from, word, newState()), state),
              last,
              next,
            );
          else if (place > 0) state.free = next;
          else throw new Error(`A pattern cannot start with something optional: ${pattern}`);
        }
      }
      state = next;
    }
    state.cue = cue;
  }

  #choicesOf(piece: string): number[][] {
    let choices = this.#choices.get(piece);
    if (choices) return choices;
    if (piece.startsWith("("))
      choices = piece
        .slice(1, -1)
        .split("|")
        .flatMap((part) => this.#choicesOf(part.trim()));
    else if (piece.startsWith("@")) {
      const members = this.#classes[piece.slice(1)];
      if (members === undefined) throw new Error(`There is no word class ${piece}`);
      choices = this.#choicesOf(`(${members})`);
    } else choices = inflect(piece).map(wordsOf);
    this.#choices.set(piece, choices);
    return choices;
  }
}
