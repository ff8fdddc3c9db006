import { table } from "../table.ts";
import { kernel, vector } from "./memory.ts";

const WINDOW_FIELDS = 5;
const WINDOWS_AT_ONCE = 256;

let windowList: Int32Array | undefined;

/** What a token adds to a network's first layer depends on nothing else, so it is worked out once. */
export class TokenTerms {
  readonly #length: number;
  readonly #work: (token: number, terms: Int32Array) => void;
  readonly #room: number;
  /** From 1, or 0 for a token that is not held. */
  readonly #places = new Uint16Array(table().weights.length);
  /** Place 0 stays empty, and stands beyond the ends of a text. */
  readonly #held: Int32Array[];
  #count = 0;

  /** `work` gets zeros to fill. The terms of `room` tokens are held, and a text may have no more different ones. */
  constructor(length: number, work: (token: number, terms: Int32Array) => void, room = 6000) {
    this.#length = length;
    this.#work = work;
    this.#room = room;
    this.#held = [vector(length)];
  }

  /** The terms of each token, which are good until the next call. */
  of(tokens: readonly number[]): Int32Array[] {
    if (this.#count + tokens.length > this.#room) {
      this.#places.fill(0);
      this.#count = 0;
    }
    return tokens.map((token) => this.#held[this.#places[token] || this.#admit(token)] as Int32Array);
  }

  #admit(token: number): number {
    if (this.#count === this.#room)
      throw new RangeError(`A text has at most ${this.#room} different tokens.`);
    const place = ++this.#count;
    const terms = this.#held[place]?.fill(0) ?? vector(this.#length);
    this.#held[place] = terms;
    this.#work(token, terms);
    this.#places[token] = place;
    return place;
  }

  /**
   * A convolution three tokens wide, for terms that hold what a token adds as the one before, as itself and as the one
   * after. Where a filter's response, with that place's `extras`, beats `most`, it is kept with that place's label.
   */
  keepStrongest(
    most: Int32Array,
    mostLabels: Int32Array,
    tokens: readonly number[],
    extras: readonly Int32Array[],
    labels: readonly number[],
  ): void {
    windowList ??= vector(WINDOW_FIELDS * WINDOWS_AT_ONCE);
    const [list, terms, size] = [windowList, this.of(tokens), 4 * most.length];
    const edge = this.#held[0] as Int32Array;
    for (let place = 0; place < terms.length; ) {
      let count = 0;
      for (let at = 0; count < WINDOWS_AT_ONCE && place < terms.length; count++, place++) {
        list[at++] = (place > 0 ? (terms[place - 1] as Int32Array) : edge).byteOffset;
        list[at++] = (terms[place] as Int32Array).byteOffset + size;
        list[at++] =
          (place + 1 < terms.length ? (terms[place + 1] as Int32Array) : edge).byteOffset + 2 * size;
        list[at++] = (extras[place] as Int32Array).byteOffset;
        list[at++] = labels[place] as number;
      }
      kernel().routines.keepStrongest(most.byteOffset, mostLabels.byteOffset, size, list.byteOffset, count);
    }
  }
}
