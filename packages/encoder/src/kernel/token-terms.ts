import { table } from "../table.ts";
import { vector } from "./memory.ts";

/** What a token adds to a network's first layer depends on nothing else, so it is worked out once. */
export class TokenTerms {
  readonly #length: number;
  readonly #work: (token: number, terms: Int32Array) => void;
  readonly #room: number;
  /** From 1, or 0 for a token that is not held. */
  readonly #places = new Uint16Array(table().weights.length);
  readonly #held: Int32Array[] = [];
  #count = 0;

  /** `work` gets zeros to fill. The terms of `room` tokens are held, and a text may have no more different ones. */
  constructor(length: number, work: (token: number, terms: Int32Array) => void, room = 6000) {
    this.#length = length;
    this.#work = work;
    this.#room = room;
  }

  /** The terms of each token, which are good until the next call. */
  of(tokens: readonly number[]): Int32Array[] {
    if (this.#count + tokens.length > this.#room) {
      this.#places.fill(0);
      this.#count = 0;
    }
    return tokens.map((token) => this.#held[(this.#places[token] || this.#admit(token)) - 1] as Int32Array);
  }

  #admit(token: number): number {
    if (this.#count === this.#room)
      throw new RangeError(`A text has at most ${this.#room} different tokens.`);
    const terms = this.#held[this.#count]?.fill(0) ?? vector(this.#length);
    this.#held[this.#count] = terms;
    const place = ++this.#count;
    this.#work(token, terms);
    this.#places[token] = place;
    return place;
  }
}
