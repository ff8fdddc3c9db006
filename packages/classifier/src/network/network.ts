// A convolution over the encoder's vectors, three tokens wide, beside a linear model of the wording. All in integers.
import { DIMENSIONS, weightOf } from "@pcse/encoder";
import {
  addDirection,
  addProduct,
  addRow,
  Convolution,
  type Matrix,
  matrix,
  shift,
  vector,
} from "@pcse/encoder/internal";
import { bagDivisor, type Input, ONE } from "../reading/input.ts";
import { MARK_BITS, type Passage } from "../reading/passage.ts";
import { decodeWeights, type Weights } from "./weights.ts";

/** A weight of 1 is 2 to this power. */
const WEIGHT_BITS = 10;
/** The weights of the bags are bytes, in steps of this many parts of ONE. */
const BAG_STEP = 4;
/** The size of one step of the encoder's components, in parts of ONE. */
const DIRECTION_STEP = 16;

/** What a network made of an input. */
export interface Judgement {
  /** The log-odds of each output, times ONE. */
  scores: Int32Array;
  /** For each passage and filter, the strongest response, and the sentence in which it was. */
  responses: Int32Array;
  sentences: Int32Array;
}

function convolutionOf({ common, width, filters, ...weights }: Weights): Convolution {
  const projection = matrix(weights.projection, width);
  const own = matrix(weights.own, width);
  const convolution = matrix(weights.convolution, 3 * filters);
  const ownRows = new Map(Array.from(common, (token, row) => [token, row]));
  const [encoded, projected] = [vector(DIMENSIONS + 1), vector(width)];
  return new Convolution(filters, (token, terms) => {
    addDirection(encoded.fill(0), token, DIRECTION_STEP);
    encoded[DIMENSIONS] = weightOf(token);
    addProduct(projected.fill(0), encoded, projection);
    shift(projected, WEIGHT_BITS);
    const row = ownRows.get(token);
    if (row !== undefined) addRow(projected, own, row);
    addProduct(terms, projected, convolution);
    shift(terms, WEIGHT_BITS);
  });
}

/** A network's memory is never freed, so each is made once. */
export class Network {
  readonly #weights: Weights;
  readonly #convolution: Convolution;
  readonly #marks: Matrix;
  readonly #byMarks: Int32Array;
  readonly #dense: Matrix;
  readonly #top: Matrix;
  readonly #responses: Int32Array;
  readonly #sentences: Int32Array;
  readonly #sums: Int32Array;
  readonly #scores: Int32Array;

  constructor(encoded: string) {
    this.#weights = decodeWeights(encoded);
    const { passages, filters, hidden, outputs, marks, dense, top } = this.#weights;
    this.#convolution = convolutionOf(this.#weights);
    this.#marks = matrix(marks, filters);
    this.#byMarks = new Int32Array(passages << MARK_BITS);
    this.#dense = matrix(dense, hidden + outputs);
    this.#top = matrix(top, outputs);
    this.#responses = vector(dense.length / (hidden + outputs));
    this.#sentences = vector(passages * filters);
    this.#sums = vector(hidden + outputs);
    this.#scores = vector(outputs);
  }

  #markTerms(passage: number, marks: number): number {
    const key = (passage << MARK_BITS) | marks;
    const known = this.#byMarks[key];
    if (known) return known;
    const terms = vector(this.#weights.filters);
    const withConstant = marks | (1 << MARK_BITS);
    for (let bit = 0; bit <= MARK_BITS; bit++) {
      if ((withConstant >> bit) & 1) addRow(terms, this.#marks, passage * (MARK_BITS + 1) + bit, ONE);
    }
    shift(terms, WEIGHT_BITS);
    this.#byMarks[key] = this.#convolution.holdExtra(terms);
    return this.#byMarks[key];
  }

  #convolve({ ids, marks, sentences }: Passage, passage: number): void {
    const { filters } = this.#weights;
    const [start, end] = [passage * filters, (passage + 1) * filters];
    this.#convolution.keepStrongest(
      this.#responses.subarray(start, end),
      this.#sentences.subarray(start, end),
      ids,
      marks.map((each) => this.#markTerms(passage, each)),
      sentences,
    );
  }

  #addBags(bags: readonly number[][], scores: Int32Array): void {
    const { classes, bags: table } = this.#weights;
    for (const bag of bags) {
      const divisor = bagDivisor(bag);
      for (let column = 0; column < classes; column++) {
        let sum = 0;
        for (let at = 0; at < bag.length; at++)
          sum += table[(bag[at] as number) * classes + column] as number;
        scores[column] = (scores[column] as number) + Math.trunc((16 * BAG_STEP * sum) / divisor);
      }
    }
  }

  judge({ passages, scalars, bags }: Input): Judgement {
    const { filters, hidden } = this.#weights;
    const responses = this.#responses.fill(0);
    this.#sentences.fill(0);
    for (const [index, passage] of passages.entries()) this.#convolve(passage, index);
    responses.set(scalars, passages.length * filters);
    responses[responses.length - 1] = ONE;

    const sums = this.#sums.fill(0);
    addProduct(sums, responses, this.#dense);
    shift(sums, WEIGHT_BITS);
    for (let at = 0; at < hidden; at++) sums[at] = Math.max(0, sums[at] as number);
    addProduct(this.#scores.fill(0), sums.subarray(0, hidden), this.#top);
    const scores = this.#scores.map((sum, at) => (sum >> WEIGHT_BITS) + (sums[hidden + at] as number));
    this.#addBags(bags, scores);
    return { scores, responses: responses.slice(), sentences: this.#sentences.slice() };
  }

  /** The sentence of a passage that adds most to an output. */
  locate({ responses, sentences }: Judgement, output: number, passage: number): number {
    const { filters, hidden, outputs, dense } = this.#weights;
    const shares = new Map<number, number>();
    for (let row = passage * filters; row < (passage + 1) * filters; row++) {
      const share =
        (responses[row] as number) * (dense[row * (hidden + outputs) + hidden + output] as number);
      const sentence = sentences[row] as number;
      if (share > 0) shares.set(sentence, (shares.get(sentence) ?? 0) + share);
    }
    return [...shares].reduce((best, each) => (each[1] > best[1] ? each : best), [0, 0])[0];
  }
}
