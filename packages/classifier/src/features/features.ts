import { hashText, pair } from "../reading/hash.ts";
import type { Cue } from "../reading/lexicon.ts";
import type { Sentence } from "../reading/sentences.ts";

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

/** What a model reads. Signals are few and general; each bag of wording counts as one, however many words it has. */
export class Features {
  readonly signals = new Set<number>();
  readonly bags: Set<number>[] = [];

  flag(name: string, holds = true): void {
    if (holds) this.signals.add(keyOf(name));
  }

  /** A signal for `detail` in the role `name`, such as a cue in the first sentence. */
  mark(name: string, detail: number): void {
    this.signals.add(pair(keyOf(name), detail));
  }

  /** A signal for each step that `amount` reaches, so that near amounts share most of them. */
  scale(name: string, amount: number, steps: readonly number[]): void {
    for (const step of steps) if (amount >= step) this.mark(name, step);
  }

  /** The cues of some sentences, each by itself and as counts by family. `families` keeps only those. */
  cues(name: string, sentences: readonly { cues: readonly Cue[] }[], families?: readonly string[]): void {
    const distinct: Cue[] = [];
    for (const { cues } of sentences) {
      for (const cue of cues) {
        if (!distinct.includes(cue) && (!families || families.includes(cue.family))) distinct.push(cue);
      }
    }
    for (const [index, cue] of distinct.entries()) {
      this.mark(name, cue.key);
      let count = 0;
      for (let other = 0; other <= index; other++) if (distinct[other]?.family === cue.family) count++;
      if (count <= 3) this.mark(name, pair(keyOf(cue.family), count));
    }
  }

  /** A bag of the words and word pairs of some sentences, up to `limit` words. */
  wording(name: string, sentences: readonly Sentence[], limit: number): void {
    const role = keyOf(name);
    const bag = new Set<number>();
    let left = limit;
    for (const { words, asks } of sentences) {
      let previous = EDGE;
      for (let index = 0; index < words.length && left > 0; index++, left--) {
        const word = words[index] as number;
        const key = pair(role, word);
        bag.add(key).add(pair(key, previous));
        previous = word;
      }
      if (left === 0) break;
      bag.add(pair(pair(role, asks ? QUESTION_EDGE : EDGE), previous));
    }
    if (bag.size > 0) this.bags.push(bag);
  }
}
