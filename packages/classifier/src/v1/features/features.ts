import { hashText, pair } from "../../hash.ts";
import { KINDRED_WORDS } from "../cues/kindred-words.ts";
import { FUNCTION_WORDS } from "../cues/word-classes.ts";
import { KeyTable } from "../reading/key-table.ts";
import type { Cue } from "../reading/lexicon.ts";
import { readSentences, type Sentence } from "../reading/sentences.ts";

const keys = new Map<string, number>();

/** The key of a name that is written in this package's source. */
export function keyOf(name: string): number {
  let key = keys.get(name);
  if (key === undefined) {
    key = hashText(name);
    keys.set(name, key);
  }
  return key;
}

const EDGE = hashText("xedge");
const QUESTION_EDGE = hashText("xquestion");
const CONTENT = hashText("xcontent");
const GRAMMAR = new Set([EDGE, QUESTION_EDGE, ...FUNCTION_WORDS.split(/\s+/).map(hashText)]);
const MOST_OF_A_FAMILY = 3;

/** Each word's group, by the key of the group's first word. */
function groupWords(): KeyTable {
  const groups = readSentences(KINDRED_WORDS);
  const table = new KeyTable(groups.flatMap(({ words }) => words).length);
  for (const { words } of groups) for (const word of words) table.set(word, words[0] as number);
  return table;
}

const GROUPS = groupWords();

/** Where in its bag a key was last put, by the key's low bits. It finds repeats at a fraction of a Set's cost. */
const places = new Uint16Array(4096);

function addOnce(bag: number[], key: number): void {
  const slot = key & (places.length - 1);
  const place = places[slot] as number;
  if (place < bag.length && bag[place] === key) return;
  places[slot] = bag.length;
  bag.push(key);
}

/** What a model reads. Signals are few and general; each bag of wording counts as one, however many words it has. */
export class Features {
  readonly signals: number[] = [];
  readonly bags: number[][] = [];

  flag(name: string, holds = true): void {
    if (holds) this.signals.push(keyOf(name));
  }

  /** A signal for each step that `amount` reaches, so that near amounts share most of them. */
  scale(name: string, amount: number, steps: readonly number[]): void {
    const role = keyOf(name);
    for (const step of steps) if (amount >= step) this.signals.push(pair(role, step));
  }

  /** The cues of some sentences, each by itself and as counts by family. `families` keeps only those. */
  cues(name: string, sentences: readonly { cues: readonly Cue[] }[], families?: readonly string[]): void {
    const distinct: Cue[] = [];
    for (const { cues } of sentences) {
      for (const cue of cues) {
        if (distinct.includes(cue) || (families && !families.includes(cue.family))) continue;
        let count = 1;
        for (const other of distinct) if (other.family === cue.family) count++;
        distinct.push(cue);
        const role = keyOf(name);
        this.signals.push(pair(role, cue.key));
        if (count <= MOST_OF_A_FAMILY) this.signals.push(pair(role, keyOf(cue.family) + count));
      }
    }
  }

  /** A bag of the words and word pairs of some sentences, up to `limit` words. */
  wording(name: string, sentences: readonly Sentence[], limit: number): void {
    const role = keyOf(name);
    const bag: number[] = [];
    let left = limit;
    for (const { words, asks } of sentences) {
      let previous = EDGE;
      for (let index = 0; index < words.length && left > 0; index++, left--) {
        const word = words[index] as number;
        const key = pair(role, word);
        addOnce(bag, key);
        addOnce(bag, pair(key, previous));
        previous = word;
      }
      if (left === 0) break;
      addOnce(bag, pair(pair(role, asks ? QUESTION_EDGE : EDGE), previous));
    }
    if (bag.length > 0) this.bags.push(bag);
  }

  /** A bag of the groups of kindred words that some sentences draw on. */
  kindred(name: string, sentences: readonly Sentence[], limit: number): void {
    const role = keyOf(name);
    const bag: number[] = [];
    let left = limit;
    for (const { words } of sentences) {
      for (let index = 0; index < words.length && left > 0; index++, left--) {
        const group = GROUPS.get(words[index] as number);
        if (group !== 0) addOnce(bag, pair(role, group));
      }
    }
    if (bag.length > 0) this.bags.push(bag);
  }

  /** A bag of word triples in which all content words are alike, so that it holds for any subject. */
  shape(name: string, sentences: readonly Sentence[], limit: number): void {
    const role = keyOf(name);
    const bag: number[] = [];
    let left = limit;
    for (const { words, asks } of sentences) {
      let first = EDGE;
      let second = EDGE;
      for (let index = 0; index <= words.length && left > 0; index++, left--) {
        const word = index < words.length ? (words[index] as number) : asks ? QUESTION_EDGE : EDGE;
        const third = GRAMMAR.has(word) ? word : CONTENT;
        if (third === CONTENT && second === CONTENT) continue;
        addOnce(bag, pair(pair(role ^ first, second), third));
        first = second;
        second = third;
      }
    }
    if (bag.length > 0) this.bags.push(bag);
  }
}
