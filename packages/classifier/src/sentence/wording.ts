// A linear model of a sentence's words and word pairs, which are known only by a hash.
import { embeddedBytes } from "@pcse/util/embedded";
import type { SentenceWeights } from "./weights.ts";

/** A weight of 1. */
const ONE = 16;
/** In place of a token: the start or the end of the sentence, and no second word. */
const EDGE = -1;
const ALONE = -2;

const slotOf = (first: number, second: number): number =>
  Math.imul(Math.imul(first + 3, 0x9e3779b1) ^ (second + 3), 0x85ebca6b) >>> 17;

export class Wording {
  readonly #starts: Int32Array;
  readonly #outputs: Int8Array;
  readonly #weights: Int8Array;

  constructor({ counts, outputs, weights }: SentenceWeights["wording"]) {
    const sizes = embeddedBytes(counts);
    const starts = new Int32Array(sizes.length + 1);
    for (let slot = 0; slot < sizes.length; slot++)
      starts[slot + 1] = (starts[slot] as number) + (sizes[slot] as number);
    this.#starts = starts;
    this.#outputs = embeddedBytes(outputs);
    this.#weights = embeddedBytes(weights);
  }

  /** `unit` is the score that stands for log-odds of 1. */
  addTo(scores: Int32Array, tokens: readonly number[], unit: number): void {
    const share = Math.round(unit / ONE / Math.sqrt(2 * tokens.length + 1));
    let before = EDGE;
    for (const token of tokens) {
      this.#add(scores, slotOf(token, ALONE), share);
      this.#add(scores, slotOf(before, token), share);
      before = token;
    }
    this.#add(scores, slotOf(before, EDGE), share);
  }

  #add(scores: Int32Array, slot: number, share: number): void {
    const end = this.#starts[slot + 1] as number;
    for (let at = this.#starts[slot] as number; at < end; at++) {
      const output = this.#outputs[at] as number;
      scores[output] = (scores[output] as number) + share * (this.#weights[at] as number);
    }
  }
}
