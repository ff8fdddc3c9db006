import { readWeights } from "#weights";

export const DIMENSIONS = 128;
/** A row of the table holds eight four-bit components in each 32-bit word. */
export const ROW_WORDS = DIMENSIONS / 8;
const BUCKETS = 0x10000;

/** Views of encoder.bin, which training/trainers/table.py writes. Nothing in it is parsed. */
export interface Table {
  /** How many tokens stand for a known word or sign. The others are shared by unknown words. */
  known: number;
  unknown: number;
  /** The first token whose hash starts with each 16 bits. Tokens are in the order of their hashes. */
  buckets: Uint32Array;
  rows: Int32Array;
  /** Each UTF-16 code unit in lower case, without its accent, in simplified script, or as an ASCII sign. */
  folded: Uint16Array;
  /** The last 16 bits of each known token's hash. */
  checks: Uint16Array;
  kinds: Uint8Array;
  /** How much each token counts in a sentence. */
  weights: Uint8Array;
}

function open(): Table {
  const { buffer, byteOffset } = readWeights();
  let offset = byteOffset;
  const next = <View extends ArrayBufferView>(
    Type: new (buffer: ArrayBuffer, offset: number, length: number) => View,
    length: number,
  ): View => {
    const view = new Type(buffer as ArrayBuffer, offset, length);
    offset += view.byteLength;
    return view;
  };
  const [known = 0, unknown = 0] = next(Uint32Array, 2);
  return {
    known,
    unknown,
    buckets: next(Uint32Array, BUCKETS + 1),
    rows: next(Int32Array, (known + unknown) * ROW_WORDS),
    folded: next(Uint16Array, 0x10000),
    checks: next(Uint16Array, known),
    kinds: next(Uint8Array, 0x10000),
    weights: next(Uint8Array, known + unknown),
  };
}

let opened: Table | undefined;

export function table(): Table {
  opened ??= open();
  return opened;
}

/** How much a token counts in a sentence, from 0 to 255. Common words and signs count for little. */
export const weightOf = (token: number): number => table().weights[token] as number;

/** Adds `times` a token's direction to `sum`. Its components are odd numbers from -15 to 15. */
export function addToken(sum: Int32Array, token: number, times: number): void {
  const { rows } = table();
  for (let word = 0; word < ROW_WORDS; word++) {
    let bits = rows[token * ROW_WORDS + word] as number;
    for (let at = 8 * word; at < 8 * word + 8; at++, bits >>= 4) {
      sum[at] = (sum[at] as number) + Math.imul(2 * (bits & 15) - 15, times);
    }
  }
}
