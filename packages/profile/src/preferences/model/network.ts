// The forward pass of training/catalogue/network.py, in integers.
import { DIMENSIONS, weightOf } from "@pcse/encoder";
import {
  add,
  addDirection,
  addProduct,
  keepLarger,
  type Matrix,
  matrix,
  shift,
  TokenTerms,
  vector,
} from "@pcse/encoder/internal";
import { embeddedBytes } from "@pcse/util/embedded";
import type { Features } from "./features.ts";
import { ONE, Recurrence, SIGNAL_BITS } from "./recurrence.ts";
import { type Packed, unitsOf, WEIGHT_BITS, type Weights, weightsOf } from "./weights.ts";

/** The length that training gives a text's vector. */
const MEANING = 4 * ONE;
/** From a weight to a signal. */
const WEIGHT_PER_SIGNAL = 1 << (WEIGHT_BITS - SIGNAL_BITS);

const WINDOW = 3;
/** A sum of signals times weights, for a logit of 1. */
const LOGIT = ONE << WEIGHT_BITS;

/** What the network makes of one word. All are logits. */
export interface Word {
  /** That it names each code. */
  named: number[];
  /** That the text is against what it names. */
  against: number;
}

/** The network's memory holds one text, so each step must be taken before another text is read. */
export interface Reading {
  /** The logits of the kinds of request and then of the codes, from the n-grams alone. They cost little. */
  ofWording: number[];
  /** The same, with those of the recurrent layers added. */
  readOn(): { ofWhole: number[]; words(): Word[] };
}

function logitsOf(sums: Int32Array, offset = 0): number[] {
  const logits: number[] = [];
  for (let at = 0; at < sums.length; at++) logits.push(offset + (sums[at] as number) / LOGIT);
  return logits;
}

const matrixOf = (packed: Packed): Matrix => matrix(weightsOf(packed), packed.width);

/** What a token adds to the onward gates and to the backward ones, and then to the windows of three tokens that hold it. */
function termsOf({ tokens, layers: { project, own, terms } }: Weights): TokenTerms {
  const [projection, expansion, ownUnits] = [matrixOf(project), matrixOf(terms), unitsOf(own)];
  const ownTokens = new Int32Array(embeddedBytes(tokens).buffer);
  const [direction, projected] = [vector(DIMENSIONS), vector(own.width + 1)];
  const signals = projected.subarray(0, own.width);
  return new TokenTerms(terms.width, (token, sum) => {
    addDirection(direction.fill(0), token, ONE);
    addProduct(signals.fill(0), direction, projection);
    const from = ownTokens.indexOf(token) * own.width;
    for (let at = 0; from >= 0 && at < own.width; at++)
      signals[at] = (signals[at] as number) + ONE * own.step * (ownUnits[from + at] as number);
    shift(signals, WEIGHT_BITS);
    projected[own.width] = ONE;
    addProduct(sum, projected, expansion);
    shift(sum, WEIGHT_BITS);
  });
}

/** A network's memory is never freed, so it is made once. */
export class Network {
  readonly #layers: Weights["layers"];
  readonly #terms: TokenTerms;
  readonly #directions: Recurrence[];
  readonly #gramUnits: Int8Array;
  readonly #attitude: Int16Array;
  readonly #matrices: Record<"hidden" | "whole" | "named" | "wording", Matrix>;
  readonly #strongest: Int32Array[];
  readonly #meaning = vector(DIMENSIONS);
  readonly #one = vector(1).fill(ONE);
  readonly #hidden: Int32Array;
  readonly #window: Int32Array;
  readonly #named: Int32Array;
  readonly #wording: Int32Array;
  readonly #logits: Int32Array;

  constructor(weights: Weights) {
    const { onward, backward, terms, attitude, hidden, whole, named, grams, wording } = weights.layers;
    this.#layers = weights.layers;
    this.#terms = termsOf(weights);
    this.#directions = [new Recurrence(onward), new Recurrence(backward)];
    this.#gramUnits = unitsOf(grams);
    this.#attitude = weightsOf(attitude);
    this.#matrices = {
      hidden: matrixOf(hidden),
      whole: matrixOf(whole),
      named: matrixOf(named),
      wording: matrixOf(wording),
    };
    this.#strongest = this.#directions.map(({ state }) => vector(state.length));
    this.#hidden = vector(hidden.width);
    this.#window = vector((terms.width - 2 * onward.width) / WINDOW);
    this.#named = vector(named.width);
    this.#wording = vector(grams.width);
    this.#logits = vector(whole.width);
  }

  read({ tokens, grams }: Features): Reading {
    this.#findMeaning(tokens);
    this.#findWording(grams);
    addProducts(this.#logits.fill(0), [this.#meaning, this.#wording, this.#one], this.#matrices.wording);
    return { ofWording: logitsOf(this.#logits), readOn: () => this.#readOn(tokens) };
  }

  #readOn(tokens: readonly number[]): ReturnType<Reading["readOn"]> {
    const terms = this.#terms.of(tokens);
    const attitudes = this.#readBothWays(terms);
    const summary = [...this.#strongest, this.#meaning];
    addProducts(this.#hidden.fill(0), [...summary, this.#one], this.#matrices.hidden);
    shift(this.#hidden, WEIGHT_BITS, 0);
    addProducts(this.#logits, [...summary, this.#hidden, this.#one], this.#matrices.whole);
    return {
      ofWhole: logitsOf(this.#logits),
      words: () => terms.map((_, place) => this.#wordAt(place, terms, attitudes)),
    };
  }

  /** Keeps the strongest of each state, and gives two sums for each token: how far the text is against it, and how much it counts. */
  #readBothWays(terms: readonly Int32Array[]): Int32Array {
    const attitudes = new Int32Array(2 * terms.length);
    for (const [side, direction] of this.#directions.entries()) {
      const strongest = (this.#strongest[side] as Int32Array).fill(-ONE);
      const weights = this.#attitude.subarray(2 * side * strongest.length);
      direction.restart();
      for (let step = 0; step < terms.length; step++) {
        const place = side === 0 ? step : terms.length - 1 - step;
        direction.read(terms[place] as Int32Array, side * this.#layers.onward.width);
        keepLarger(strongest, direction.state);
        addAttitude(attitudes, place, direction.state, weights);
      }
    }
    return attitudes;
  }

  #wordAt(place: number, terms: readonly Int32Array[], attitudes: Int32Array): Word {
    const window = this.#window.fill(0);
    for (let part = 0; part < WINDOW; part++) {
      const neighbour = terms[place + part - 1];
      if (neighbour) add(window, neighbour, 2 * this.#layers.onward.width + part * window.length);
    }
    shift(window, 0, 0);
    addProducts(this.#named.fill(0), [window, this.#one], this.#matrices.named);
    const attitude = (part: number): number =>
      ((attitudes[2 * place + part] as number) + ONE * (this.#attitude.at(part - 2) as number)) / LOGIT;
    return { named: logitsOf(this.#named, attitude(1)), against: attitude(0) };
  }

  #findMeaning(tokens: readonly number[]): void {
    const sum = this.#meaning.fill(0);
    for (const token of tokens) addDirection(sum, token, weightOf(token));
    let squares = 1;
    for (let at = 0; at < DIMENSIONS; at++) squares += (sum[at] as number) * (sum[at] as number);
    scale(sum, MEANING / Math.sqrt(squares));
  }

  /** The table is large and a text meets little of it, so it stays out of the kernel's memory. */
  #findWording(grams: readonly number[]): void {
    const [sum, units] = [this.#wording.fill(0), this.#gramUnits];
    const { width, step } = this.#layers.grams;
    for (const gram of grams) {
      for (let at = 0; at < width; at++) sum[at] = (sum[at] as number) + (units[gram * width + at] as number);
    }
    scale(sum, step / WEIGHT_PER_SIGNAL / Math.sqrt(grams.length || 1));
  }
}

/** The inputs, one after another, times a matrix. */
function addProducts(sum: Int32Array, inputs: readonly Int32Array[], weights: Matrix): void {
  let row = 0;
  for (const input of inputs) {
    addProduct(sum, input, weights, row);
    row += input.length;
  }
}

function addAttitude(attitudes: Int32Array, place: number, state: Int32Array, weights: Int16Array): void {
  let against = attitudes[2 * place] as number;
  let heed = attitudes[2 * place + 1] as number;
  for (let at = 0; at < state.length; at++) {
    against += (state[at] as number) * (weights[2 * at] as number);
    heed += (state[at] as number) * (weights[2 * at + 1] as number);
  }
  attitudes[2 * place] = against;
  attitudes[2 * place + 1] = heed;
}

function scale(values: Int32Array, factor: number): void {
  for (let at = 0; at < values.length; at++) values[at] = Math.round((values[at] as number) * factor);
}
