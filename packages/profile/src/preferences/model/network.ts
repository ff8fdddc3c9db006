// The forward pass of training/catalogue/network.py.
import { addToken, DIMENSIONS, weightOf } from "@pcse/encoder";
import { addProduct, addRow, type Matrix, rowOf, unpack, type Vector, zeros } from "./matrix.ts";
import { WEIGHTS } from "./weights.generated.ts";
import type { Layer } from "./weights.ts";

/** A token is read with the one before it and the one after. */
const WINDOW = 3;
const MOST_REMEMBERED = 4096;

type Layers = Record<Layer, Matrix>;
let unpacked: Layers | undefined;
const remembered = new Map<number, Vector>();

function rectify(values: Vector): Vector {
  for (let at = 0; at < values.length; at++) if ((values[at] as number) < 0) values[at] = 0;
  return values;
}

function keepLarger(most: Vector, values: Vector, from = 0): void {
  for (let at = 0; at < most.length; at++)
    if ((values[from + at] as number) > (most[at] as number)) most[at] = values[from + at] as number;
}

/** What a token adds to the window of the token after it, to its own, and to that of the one before. */
function sharesOf(token: number, { project, own, window }: Layers): Vector {
  const known = remembered.get(token);
  if (known) return known;
  const direction = new Int32Array(DIMENSIONS);
  addToken(direction, token, 1);
  const vector = zeros(project.width);
  addProduct(vector, project, Array.from(direction));
  const row = WEIGHTS.tokens.indexOf(token);
  if (row !== -1) addRow(vector, own, row);
  const shares = zeros(window.width);
  addProduct(shares, window, vector);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(token, shares);
  return shares;
}

function windowsOf(tokens: readonly number[], layers: Layers): Vector[] {
  const shares = tokens.map((token) => sharesOf(token, layers));
  const bias = rowOf(layers.window_bias);
  return tokens.map((_, place) => {
    const sum = bias.slice();
    for (let part = 0; part < WINDOW; part++) {
      const share = shares[place + part - 1];
      if (!share) continue;
      for (let at = 0; at < sum.length; at++)
        sum[at] = (sum[at] as number) + (share[part * sum.length + at] as number);
    }
    return rectify(sum);
  });
}

function apply(matrix: Matrix, bias: Matrix, input: Vector): Vector {
  const sum = rowOf(bias);
  addProduct(sum, matrix, input);
  return sum;
}

/** At each window, the most that a group of its channels has been so far in its stretch of the text. */
function carry(windows: readonly Vector[], group: number, stretches: readonly number[]): Vector[] {
  const most = zeros(WEIGHTS.carried);
  return windows.map((window, at) => {
    if (stretches[at] !== stretches[at - 1]) most.fill(0);
    keepLarger(most, window, group * most.length);
    return most.slice();
  });
}

/** Reads each window with the strongest signs before and after it, which is how a distant "never" reaches a word. */
function contextsOf(tokens: readonly number[], windows: readonly Vector[], layers: Layers): Vector[] {
  let clause = 0;
  const clauses = tokens.map((token) => (WEIGHTS.breaks.includes(token) ? ++clause : clause));
  const backwards = windows.toReversed();
  const groups = [
    carry(windows, 0, clauses),
    carry(backwards, 1, clauses.toReversed()).reverse(),
    carry(windows, 2, []),
    carry(backwards, 3, []).reverse(),
  ];
  // Few carried signs change from one window to the next, so only the changes are multiplied out.
  const fromCarried = rowOf(layers.context_bias);
  const change = zeros(groups.length * WEIGHTS.carried);
  return windows.map((window, at) => {
    let channel = 0;
    for (const signs of groups) {
      const [now, before] = [signs[at] as Vector, signs[at - 1]];
      for (let sign = 0; sign < now.length; sign++)
        change[channel++] = (now[sign] as number) - (before ? (before[sign] as number) : 0);
    }
    addProduct(fromCarried, layers.context, change, window.length);
    const sum = fromCarried.slice();
    addProduct(sum, layers.context, window);
    return rectify(sum);
  });
}

function meaningOf(tokens: readonly number[]): Vector {
  const sum = new Int32Array(DIMENSIONS);
  for (const token of tokens) addToken(sum, token, weightOf(token));
  const length = Math.sqrt(sum.reduce((squares, value) => squares + value * value, 1));
  return zeros(DIMENSIONS).map((_, at) => (4 * (sum[at] as number)) / length);
}

/** All are logits. */
export interface Output {
  /** The kinds of request and then the codes, from the text as a whole. */
  whole: Vector;
  /** For each token, the codes that it names, and whether the text is against them there. */
  words(): { named: Vector; against: number }[];
}

export function runNetwork(tokens: readonly number[], grams: readonly number[]): Output {
  unpacked ??= Object.fromEntries(
    Object.entries(WEIGHTS.layers).map(([name, packed]) => [name, unpack(packed)]),
  ) as Layers;
  const layers = unpacked;
  const wording = zeros(layers.grams.width);
  for (const gram of grams) addRow(wording, layers.grams, gram, 1 / Math.sqrt(grams.length));

  const windows = windowsOf(tokens, layers);
  const strongest = zeros(layers.context.width);
  const contexts = contextsOf(tokens, windows, layers);
  for (const context of contexts) keepLarger(strongest, context);
  const words: Output["words"] = () =>
    contexts.map((context, at) => ({
      named: apply(layers.named, layers.named_bias, windows[at] as Vector),
      against: apply(layers.against, layers.against_bias, context)[0] as number,
    }));

  const [hidden, output] = [rowOf(layers.hidden_bias), rowOf(layers.output_bias)];
  let row = 0;
  for (const input of [strongest, meaningOf(tokens), wording]) {
    addProduct(hidden, layers.hidden, input, row);
    addProduct(output, layers.output, input, row);
    row += input.length;
  }
  addProduct(output, layers.output, rectify(hidden), row);
  return { whole: output, words };
}
