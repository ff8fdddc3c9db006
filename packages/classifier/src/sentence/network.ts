// Filters over three tokens see how a sentence is put, and filters over its vector what it is about.
// training/trainers/rules.py makes the weights.
import { DIMENSIONS, weightOf } from "@pcse/encoder";
import {
  addDirection,
  addProduct,
  Convolution,
  type Matrix,
  matrix,
  shift,
  vector,
} from "@pcse/encoder/internal";
import { embeddedBytes } from "@pcse/util/embedded";
import type { SentenceWeights } from "./weights.ts";
import { Wording } from "./wording.ts";

/** The network reads no further. */
export const MOST_TOKENS = 40;
/** An input of 1. */
const ONE = 256;
/** A weight of 1 is 2 to this power. */
const WEIGHT_BITS = 10;
/** Log-odds of 1, as an output. */
export const OUTPUT_ONE: number = ONE << WEIGHT_BITS;
const DIRECTION_STEP = ONE / 8;
const WEIGHT_STEP = ONE / 64;
const SENTENCE_LENGTH = 8 * ONE;

/** Its last input is always ONE, for the biases. */
class Layer {
  readonly input: Int32Array;
  readonly columns: number;
  readonly #matrix: Matrix;

  constructor(encoded: string, inputs: number) {
    const cells = new Int16Array(embeddedBytes(encoded).buffer);
    this.input = vector(inputs + 1);
    this.input[inputs] = ONE;
    this.columns = cells.length / (inputs + 1);
    this.#matrix = matrix(cells, this.columns);
  }

  writeTo(sums: Int32Array): void {
    addProduct(sums.fill(0), this.input, this.#matrix);
  }
}

/** Its memory is never freed, so it is made once. */
export class SentenceNetwork {
  readonly #convolution: Convolution;
  readonly #topics: Layer;
  readonly #outputs: Layer;
  readonly #wording: Wording;
  readonly #vector: Int32Array;
  readonly #filterResponses: Int32Array;
  readonly #topicResponses: Int32Array;
  readonly #sum = vector(DIMENSIONS);
  readonly #scores: Int32Array;
  /** Where each strongest response was, which is not needed here. */
  readonly #places: Int32Array;

  constructor(weights: SentenceWeights) {
    const terms = new Layer(weights.terms, DIMENSIONS + 1);
    this.#convolution = new Convolution(terms.columns / 3, (token, sums) => {
      addDirection(terms.input.fill(0, 0, DIMENSIONS), token, DIRECTION_STEP);
      terms.input[DIMENSIONS] = weightOf(token) * WEIGHT_STEP;
      terms.writeTo(sums);
      shift(sums, WEIGHT_BITS);
    });
    const filters = terms.columns / 3;
    this.#topics = new Layer(weights.topics, DIMENSIONS);
    const features = DIMENSIONS + filters + this.#topics.columns;
    this.#outputs = new Layer(weights.outputs, features + 1);
    this.#filterResponses = this.#outputs.input.subarray(DIMENSIONS, DIMENSIONS + filters);
    this.#topicResponses = this.#outputs.input.subarray(DIMENSIONS + filters, features);
    this.#vector = this.#outputs.input.subarray(0, DIMENSIONS);
    this.#wording = new Wording(weights.wording);
    this.#scores = vector(this.#outputs.columns);
    this.#places = vector(filters);
  }

  /** The log-odds of each output, times OUTPUT_ONE. They are good until the next call. */
  score(tokens: readonly number[]): Int32Array {
    const strongest = this.#filterResponses.fill(0);
    this.#convolution.keepStrongest(strongest, this.#places, tokens);
    this.#writeVector(tokens, this.#vector);
    this.#topics.input.set(this.#vector);
    this.#topics.writeTo(this.#topicResponses);
    shift(this.#topicResponses, WEIGHT_BITS, 0);
    const { input } = this.#outputs;
    input[input.length - 2] = ONE * (Math.sqrt(tokens.length) - 3);
    this.#outputs.writeTo(this.#scores);
    this.#wording.addTo(this.#scores, tokens, OUTPUT_ONE);
    return this.#scores;
  }

  #writeVector(tokens: readonly number[], into: Int32Array): void {
    const sum = this.#sum.fill(0);
    for (const token of tokens) addDirection(sum, token, weightOf(token));
    let squares = 0;
    for (let at = 0; at < DIMENSIONS; at++) squares += (sum[at] as number) * (sum[at] as number);
    const scale = squares === 0 ? 0 : SENTENCE_LENGTH / Math.sqrt(squares);
    for (let at = 0; at < DIMENSIONS; at++) into[at] = (sum[at] as number) * scale;
  }
}
