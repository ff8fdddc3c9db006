// A convolution over the encoder's vectors, three tokens wide, beside a linear model of the wording. All in integers.
import { addToken, DIMENSIONS, weightOf } from "@pcse/encoder";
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
  sentences: Uint16Array;
}

/** The product of a vector and a matrix that has a row for each of its components. */
function multiply(vector: Int32Array, matrix: Int16Array, columns: number): Int32Array {
  const sums = new Int32Array(columns);
  let column = 0;
  // Four sums at a time stay in registers, which is twice as fast.
  for (; column + 4 <= columns; column += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let row = 0, at = column; row < vector.length; row++, at += columns) {
      const value = vector[row] as number;
      first = (first + Math.imul(value, matrix[at] as number)) | 0;
      second = (second + Math.imul(value, matrix[at + 1] as number)) | 0;
      third = (third + Math.imul(value, matrix[at + 2] as number)) | 0;
      fourth = (fourth + Math.imul(value, matrix[at + 3] as number)) | 0;
    }
    sums[column] = first >> WEIGHT_BITS;
    sums[column + 1] = second >> WEIGHT_BITS;
    sums[column + 2] = third >> WEIGHT_BITS;
    sums[column + 3] = fourth >> WEIGHT_BITS;
  }
  for (; column < columns; column++) {
    let sum = 0;
    for (let row = 0, at = column; row < vector.length; row++, at += columns) {
      sum = (sum + Math.imul(vector[row] as number, matrix[at] as number)) | 0;
    }
    sums[column] = sum >> WEIGHT_BITS;
  }
  return sums;
}

export class Network {
  readonly #weights: Weights;
  readonly #ownRows: Map<number, number>;
  /** What a token adds to each filter depends on nothing else, so it is worked out once. */
  readonly #byToken = new Map<number, Int16Array>();
  readonly #byMarks = new Map<number, Int16Array>();
  readonly #edge: Int16Array;

  constructor(encoded: string) {
    this.#weights = decodeWeights(encoded);
    this.#ownRows = new Map(Array.from(this.#weights.common, (token, row) => [token, row]));
    this.#edge = new Int16Array(3 * this.#weights.filters);
  }

  #tokenTerms(token: number | undefined): Int16Array {
    if (token === undefined) return this.#edge;
    const known = this.#byToken.get(token);
    if (known) return known;
    const { projection, own, convolution, width, filters } = this.#weights;
    const encoded = new Int32Array(DIMENSIONS + 1);
    addToken(encoded, token, DIRECTION_STEP);
    encoded[DIMENSIONS] = weightOf(token);
    const vector = multiply(encoded, projection, width);
    const row = this.#ownRows.get(token);
    for (let at = 0; row !== undefined && at < width; at++) {
      vector[at] = (vector[at] as number) + (own[row * width + at] as number);
    }
    const terms = new Int16Array(multiply(vector, convolution, 3 * filters));
    this.#byToken.set(token, terms);
    return terms;
  }

  #markTerms(passage: number, marks: number): Int16Array {
    const withConstant = marks | (1 << MARK_BITS);
    const key = (passage << (MARK_BITS + 1)) | withConstant;
    const known = this.#byMarks.get(key);
    if (known) return known;
    const { filters } = this.#weights;
    const bits = Int32Array.from({ length: MARK_BITS + 1 }, (_, bit) => ONE * ((withConstant >> bit) & 1));
    const rows = this.#weights.marks.subarray(passage * bits.length * filters);
    const terms = new Int16Array(multiply(bits, rows, filters));
    this.#byMarks.set(key, terms);
    return terms;
  }

  #convolve({ ids, marks, sentences }: Passage, passage: number, into: Judgement): void {
    const { filters } = this.#weights;
    const { responses } = into;
    const first = passage * filters;
    let before = this.#edge;
    let here = this.#tokenTerms(ids[0]);
    let marked = this.#edge;
    for (let at = 0; at < ids.length; at++) {
      const after = at + 1 < ids.length ? this.#tokenTerms(ids[at + 1]) : this.#edge;
      if (at === 0 || marks[at] !== marks[at - 1]) marked = this.#markTerms(passage, marks[at] as number);
      for (let filter = 0; filter < filters; filter++) {
        const response =
          (before[filter] as number) +
          (here[filters + filter] as number) +
          (after[2 * filters + filter] as number) +
          (marked[filter] as number);
        if (response > (responses[first + filter] as number)) {
          responses[first + filter] = response;
          into.sentences[first + filter] = sentences[at] as number;
        }
      }
      before = here;
      here = after;
    }
  }

  #addBags(bags: readonly number[][], scores: Int32Array): void {
    const { classes, bags: table } = this.#weights;
    for (const bag of bags) {
      for (let column = 0; column < classes; column++) {
        let sum = 0;
        for (const slot of bag) sum += table[slot * classes + column] as number;
        scores[column] = (scores[column] as number) + Math.trunc((16 * BAG_STEP * sum) / bagDivisor(bag));
      }
    }
  }

  judge({ passages, scalars, bags }: Input): Judgement {
    const { filters, hidden, outputs, dense, top } = this.#weights;
    const pooled = passages.length * filters;
    const responses = new Int32Array(pooled + scalars.length + 1);
    const judgement = { scores: responses, responses, sentences: new Uint16Array(pooled) };
    for (const [index, passage] of passages.entries()) this.#convolve(passage, index, judgement);
    responses.set(scalars, pooled);
    responses[responses.length - 1] = ONE;

    const sums = multiply(responses, dense, hidden + outputs);
    const units = sums.slice(0, hidden).map((sum) => Math.max(0, sum));
    judgement.scores = multiply(units, top, outputs).map((sum, at) => sum + (sums[hidden + at] as number));
    this.#addBags(bags, judgement.scores);
    return judgement;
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
