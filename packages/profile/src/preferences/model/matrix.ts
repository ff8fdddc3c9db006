// Weights are signed bytes. Only +, -, *, / and square roots touch them, whose results IEEE 754 fixes on every machine.

/** A matrix as training writes it: base64 bytes, row after row, and what a unit of them is worth. */
export interface Packed {
  width: number;
  scale: number;
  bytes: string;
}

export interface Matrix {
  width: number;
  scale: number;
  values: Int8Array;
}

/** Not a typed array, which takes many times as long to allocate. */
export type Vector = number[];

/** Filling it with a fraction first has the engine hold every vector as unboxed doubles. */
export const zeros = (length: number): Vector => new Array<number>(length).fill(0.5).fill(0);

export function unpack({ width, scale, bytes }: Packed): Matrix {
  const { buffer, byteOffset, length } = Buffer.from(bytes, "base64");
  return { width, scale, values: new Int8Array(buffer, byteOffset, length) };
}

export function addRow(sum: Vector, { width, scale, values }: Matrix, row: number, times = 1): void {
  const factor = times * scale;
  for (let at = 0, from = row * width; at < width; at++, from++)
    sum[at] = (sum[at] as number) + factor * (values[from] as number);
}

const nonZero: number[] = [];

/** Adds `input` times the rows from `firstRow` on. Most inputs are 0 and cost nothing; the rest go four at a time. */
export function addProduct(sum: Vector, matrix: Matrix, input: Vector, firstRow = 0): void {
  const { width, scale, values } = matrix;
  let count = 0;
  for (let at = 0; at < input.length; at++) if (input[at] !== 0) nonZero[count++] = at;
  for (; count >= 4; count -= 4) {
    const i = nonZero[count - 1] as number;
    const j = nonZero[count - 2] as number;
    const k = nonZero[count - 3] as number;
    const l = nonZero[count - 4] as number;
    const a = scale * (input[i] as number);
    const b = scale * (input[j] as number);
    const c = scale * (input[k] as number);
    const d = scale * (input[l] as number);
    for (let at = 0, from = firstRow * width; at < width; at++, from++) {
      sum[at] =
        (sum[at] as number) +
        (a * (values[from + i * width] as number) + b * (values[from + j * width] as number)) +
        (c * (values[from + k * width] as number) + d * (values[from + l * width] as number));
    }
  }
  for (const at of nonZero.slice(0, count)) addRow(sum, matrix, firstRow + at, input[at]);
}

export function rowOf(matrix: Matrix, row = 0): Vector {
  const values = zeros(matrix.width);
  addRow(values, matrix, row);
  return values;
}

/** Close to `Math.exp`, whose last digits differ between engines. */
export function exp(x: number): number {
  let value = Math.max(0, 1 + x / 4096);
  for (let squarings = 0; squarings < 12; squarings++) value *= value;
  return value;
}
