// One direction of an LSTM, in integers.
import { add, addProduct, type Matrix, matrix, shift, vector } from "@pcse/encoder/internal";
import { sigmoid } from "@pcse/util";
import { type Packed, WEIGHT_BITS, weightsOf } from "./weights.ts";

/** A signal of 1 is 2 to this power. */
export const SIGNAL_BITS = 8;
export const ONE = 1 << SIGNAL_BITS;
/** Gates and cells are finer, since their errors add up along a text. */
const FINE_BITS = 12;
const FINE = 1 << FINE_BITS;
/** Beyond this, a gate is shut or open. */
const REACH = 8 * ONE;

let sigmoids: Int16Array;

function tabulate(): Int16Array {
  const table = new Int16Array(2 * REACH + 1);
  for (let at = 0; at < table.length; at++) table[at] = Math.round(FINE * sigmoid((at - REACH) / ONE));
  return table;
}

const gate = (signal: number): number =>
  sigmoids[REACH + Math.max(-REACH, Math.min(REACH, signal))] as number;
const tanh = (signal: number): number => 2 * gate(2 * signal) - FINE;

export class Recurrence {
  /** What it has made of the text so far. */
  readonly state: Int32Array;
  readonly #cells: Int32Array;
  readonly #gates: Int32Array;
  readonly #weights: Matrix;

  constructor(packed: Packed) {
    sigmoids ??= tabulate();
    this.#weights = matrix(weightsOf(packed), packed.width);
    this.#gates = vector(packed.width);
    this.state = vector(packed.width / 4);
    this.#cells = new Int32Array(packed.width / 4);
  }

  restart(): void {
    this.state.fill(0);
    this.#cells.fill(0);
  }

  /** From `first` on, `terms` has what a token adds to the gates: input, forget, cell and output. */
  read(terms: Int32Array, first: number): void {
    const gates = this.#gates.fill(0);
    const cells = this.#cells;
    const { state } = this;
    addProduct(gates, state, this.#weights);
    shift(gates, WEIGHT_BITS);
    add(gates, terms, first);
    for (let at = 0, size = state.length; at < size; at++) {
      const kept = Math.imul(gate(gates[size + at] as number), cells[at] as number);
      const cell = (kept + gate(gates[at] as number) * tanh(gates[2 * size + at] as number)) >> FINE_BITS;
      cells[at] = cell;
      const shown = gate(gates[3 * size + at] as number) * tanh(cell >> (FINE_BITS - SIGNAL_BITS));
      state[at] = shown >> (2 * FINE_BITS - SIGNAL_BITS);
    }
  }
}
