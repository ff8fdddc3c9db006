import { table } from "../table.ts";
import { kernel, vector } from "./memory.ts";

const WINDOW_FIELDS = 5;
const WINDOWS_AT_ONCE = 256;
/** The two bytes of a term. Half the usual size, they keep twice as many tokens in the processor's cache. */
const TERM_BYTES = 2;

let windowList: Int32Array | undefined;

/** A convolution three tokens wide. What a token adds to it depends on nothing else, so that is worked out once. */
export class Convolution {
  readonly #work: (token: number, terms: Int32Array) => void;
  readonly #terms: Int32Array;
  /** The size of one term for each filter. */
  readonly #size: number;
  /** Where each token's terms are, or 0. */
  readonly #addresses = new Int32Array(table().weights.length);
  /** Zeros, which stand beyond the ends of a text. The tokens' terms follow them. */
  readonly #edge: number;
  readonly #room: number;
  #count = 0;

  /**
   * `filters` is a multiple of 16. `work` gets zeros, and fills in what a token adds to each filter as the token before,
   * as itself and as the token after. The terms of `room` tokens are held, and a text may have no more different ones.
   */
  constructor(filters: number, work: (token: number, terms: Int32Array) => void, room = 16_000) {
    this.#work = work;
    this.#terms = vector(3 * filters);
    this.#size = TERM_BYTES * filters;
    this.#edge = vector((3 * this.#size * (room + 1)) / 4).byteOffset;
    this.#room = room;
  }

  /** Holds an amount for each filter for good, and gives the number by which `keepStrongest` adds it at a place. */
  holdExtra(amounts: Int32Array): number {
    const { byteOffset } = vector(this.#size / 4);
    kernel().routines.narrow(byteOffset, this.#size, amounts.byteOffset);
    return byteOffset;
  }

  #addressOf(token: number): number {
    const known = this.#addresses[token];
    if (known) return known;
    if (this.#count === this.#room)
      throw new RangeError(`A text has at most ${this.#room} different tokens.`);
    const address = this.#edge + 3 * this.#size * ++this.#count;
    this.#work(token, this.#terms.fill(0));
    kernel().routines.narrow(address, 3 * this.#size, this.#terms.byteOffset);
    this.#addresses[token] = address;
    return address;
  }

  /** Where a filter's response at a place beats `most`, it is kept, with that place's label. All stop at 16 bits. */
  keepStrongest(
    most: Int32Array,
    mostLabels: Int32Array,
    tokens: readonly number[],
    extras?: readonly number[],
    labels?: readonly number[],
  ): void {
    if (this.#count + tokens.length > this.#room) {
      this.#addresses.fill(0);
      this.#count = 0;
    }
    windowList ??= vector(WINDOW_FIELDS * WINDOWS_AT_ONCE);
    const list = windowList;
    const size = this.#size;
    let before = this.#edge;
    let here = tokens.length > 0 ? this.#addressOf(tokens[0] as number) : before;
    for (let place = 0; place < tokens.length; ) {
      let count = 0;
      for (let at = 0; count < WINDOWS_AT_ONCE && place < tokens.length; count++, place++) {
        const after = place + 1 < tokens.length ? this.#addressOf(tokens[place + 1] as number) : this.#edge;
        list[at++] = before;
        list[at++] = here + size;
        list[at++] = after + 2 * size;
        list[at++] = extras ? (extras[place] as number) : this.#edge;
        list[at++] = labels ? (labels[place] as number) : 0;
        before = here;
        here = after;
      }
      kernel().routines.keepStrongest(most.byteOffset, mostLabels.byteOffset, size, list.byteOffset, count);
    }
  }
}
