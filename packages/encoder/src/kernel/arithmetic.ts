// Every vector here comes from `vector`. Sums wrap around at 32 bits, in the same way on every machine.
import { DIMENSIONS, ROW_WORDS, table } from "../table.ts";
import { inWholeBlocks, kernel, vector } from "./memory.ts";

const LONGEST_INPUT = 4096;
const LEAST = -0x8000_0000;

/** Weights in the kernel's memory, with a row for each input. */
export interface Matrix {
  address: number;
  /** In bytes. */
  rowSize: number;
}

/** `values` has row after row. What is added to from it must have `columns` components. */
export function matrix(values: Int8Array | Int16Array, columns: number): Matrix {
  const [rows, stride] = [Math.floor(values.length / columns), inWholeBlocks(columns)];
  const { buffer, byteOffset } = vector((rows * stride) / 2);
  const cells = new Int16Array(buffer, byteOffset, rows * stride);
  if (stride === columns) cells.set(values);
  else {
    for (let row = 0; row < rows; row++)
      cells.set(values.subarray(row * columns, (row + 1) * columns), row * stride);
  }
  return { address: byteOffset, rowSize: 2 * stride };
}

let workspace: Int32Array | undefined;

function scratch(): Int32Array {
  workspace ??= vector(2 * LONGEST_INPUT + 2);
  return workspace;
}

/** Adds `input` times the rows from `firstRow` on. Inputs of 0 cost next to nothing. */
export function addProduct(
  sum: Int32Array,
  input: Int32Array,
  { address, rowSize }: Matrix,
  firstRow = 0,
): void {
  if (input.length > LONGEST_INPUT) throw new RangeError(`An input has at most ${LONGEST_INPUT} components.`);
  const rows = address + firstRow * rowSize;
  kernel().routines.addProduct(
    sum.byteOffset,
    4 * sum.length,
    input.byteOffset,
    4 * input.length,
    rows,
    scratch().byteOffset,
  );
}

export function addRow(sum: Int32Array, { address, rowSize }: Matrix, row: number, times = 1): void {
  kernel().routines.addRow(sum.byteOffset, 4 * sum.length, address + row * rowSize, times);
}

/** As `addToken`, to the first DIMENSIONS components. */
export function addDirection(sum: Int32Array, token: number, times: number): void {
  const { rows } = table();
  const row = scratch();
  for (let word = 0; word < ROW_WORDS; word++) row[word] = rows[token * ROW_WORDS + word] as number;
  kernel().routines.addPacked(sum.byteOffset, 4 * DIMENSIONS, row.byteOffset, times);
}

/** Adds `times` the components of `other` from `first` on. */
export function add(sum: Int32Array, other: Int32Array, first = 0, times = 1): void {
  kernel().routines.add(sum.byteOffset, 4 * sum.length, other.byteOffset + 4 * first, times);
}

/** Divides by 2 to the power of `bits`, rounding down, and raises what is then under `least` to that. */
export function shift(values: Int32Array, bits: number, least = LEAST): void {
  kernel().routines.shift(values.byteOffset, 4 * values.length, bits, least);
}

/** Compares with the components of `other` from `first` on. */
export function keepLarger(most: Int32Array, other: Int32Array, first = 0): void {
  kernel().routines.keepLarger(most.byteOffset, 4 * most.length, other.byteOffset + 4 * first);
}
