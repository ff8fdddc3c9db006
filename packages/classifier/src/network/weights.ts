import { embeddedBytes } from "@pcse/util/embedded";

/** Views of what training/trainers/network.py writes. A matrix has one row for each of its inputs. */
export interface Weights {
  passages: number;
  /** The length of a token's vector within the network. */
  width: number;
  filters: number;
  hidden: number;
  outputs: number;
  /** How many of the outputs the bags add to. */
  classes: number;
  /** The commonest tokens, each of which has a row of `own` to correct its vector. */
  common: Int32Array;
  own: Int16Array;
  /** From the encoder's direction and weight of a token. */
  projection: Int16Array;
  /** To each filter, from the token before, the token itself and the token after. */
  convolution: Int16Array;
  /** For each passage, a row for each mark, and one that always applies. */
  marks: Int16Array;
  /** From the passages' filters, the scalars and a constant, to the hidden units and straight to the outputs. */
  dense: Int16Array;
  top: Int16Array;
  bags: Int8Array;
}

export function decodeWeights(encoded: string): Weights {
  const { buffer } = embeddedBytes(encoded);
  const [passages = 0, width = 0, filters = 0, hidden = 0, outputs = 0, classes = 0, ...lengths] =
    new Int32Array(buffer, 0, 14);
  const common = new Int32Array(buffer, 4 * 14, lengths.shift());
  let offset = common.byteOffset + common.byteLength;
  const next = (): Int16Array => {
    const view = new Int16Array(buffer, offset, lengths.shift());
    offset += view.byteLength;
    return view;
  };
  return {
    ...{ passages, width, filters, hidden, outputs, classes, common },
    ...{ own: next(), projection: next(), convolution: next(), marks: next(), dense: next(), top: next() },
    bags: new Int8Array(buffer, offset),
  };
}
