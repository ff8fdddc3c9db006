// AssemblyScript: arithmetic on 32-bit integers, four at a time. src/kernel is its typed face, and says what each does.
// A `usize` is an address or a size in bytes. Every vector has room for a whole number of blocks.

const LANES: usize = 16;
/** Sixteen sums, which stay in four registers. */
const BLOCK: usize = 64;

export function addProduct(
  sum: usize,
  size: usize,
  input: usize,
  inputSize: usize,
  matrix: usize,
  list: usize,
): void {
  const blocks = (size + BLOCK - 1) / BLOCK;
  // Many inputs are 0. They are left out without a branch, which the processor could not predict.
  let end = list;
  for (let at: usize = 0; at < inputSize; at += 4, matrix += blocks * (BLOCK / 2)) {
    const value = load<i32>(input + at);
    store<i32>(end, value);
    store<usize>(end, matrix, 4);
    end += select<usize>(8, 0, value);
  }
  for (let block: usize = 0; block < blocks; block++, sum += BLOCK) {
    let a = v128.load(sum);
    let b = v128.load(sum, 16);
    let c = v128.load(sum, 32);
    let d = v128.load(sum, 48);
    for (let entry = list; entry < end; entry += 8) {
      const value = v128.load32_splat(entry);
      const row = load<usize>(entry, 4) + block * (BLOCK / 2);
      a = i32x4.add(a, i32x4.mul(value, v128.load16x4_s(row)));
      b = i32x4.add(b, i32x4.mul(value, v128.load16x4_s(row, 8)));
      c = i32x4.add(c, i32x4.mul(value, v128.load16x4_s(row, 16)));
      d = i32x4.add(d, i32x4.mul(value, v128.load16x4_s(row, 24)));
    }
    v128.store(sum, a);
    v128.store(sum, b, 16);
    v128.store(sum, c, 32);
    v128.store(sum, d, 48);
  }
}

export function addRow(sum: usize, size: usize, row: usize, times: i32): void {
  const factor = i32x4.splat(times);
  for (const end = sum + size; sum < end; sum += LANES, row += LANES / 2) {
    v128.store(sum, i32x4.add(v128.load(sum), i32x4.mul(factor, v128.load16x4_s(row))));
  }
}

/** `row` has 32 components in each 16 bytes, and the four bits n stand for 2n - 15. */
export function addPacked(sum: usize, size: usize, row: usize, times: i32): void {
  const factor = i32x4.splat(times);
  for (const end = sum + size; sum < end; sum += 8 * LANES, row += LANES) {
    const bits = v128.load(row);
    const low = v128.and(bits, i8x16.splat(15));
    const high = i8x16.shr_u(bits, 4);
    addNibbles(sum, i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23), factor);
    addNibbles(
      sum + BLOCK,
      i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
      factor,
    );
  }
}

function addNibbles(sum: usize, nibbles: v128, factor: v128): void {
  const bytes = i8x16.sub(i8x16.add(nibbles, nibbles), i8x16.splat(15));
  addShorts(sum, i16x8.extend_low_i8x16_s(bytes), factor);
  addShorts(sum + 2 * LANES, i16x8.extend_high_i8x16_s(bytes), factor);
}

function addShorts(sum: usize, shorts: v128, factor: v128): void {
  v128.store(sum, i32x4.add(v128.load(sum), i32x4.mul(factor, i32x4.extend_low_i16x8_s(shorts))));
  v128.store(sum, i32x4.add(v128.load(sum, 16), i32x4.mul(factor, i32x4.extend_high_i16x8_s(shorts))), 16);
}

export function add(sum: usize, size: usize, other: usize, times: i32): void {
  const factor = i32x4.splat(times);
  for (const end = sum + size; sum < end; sum += LANES, other += LANES) {
    v128.store(sum, i32x4.add(v128.load(sum), i32x4.mul(factor, v128.load(other))));
  }
}

export function shift(values: usize, size: usize, bits: i32, least: i32): void {
  const floor = i32x4.splat(least);
  for (const end = values + size; values < end; values += LANES) {
    v128.store(values, i32x4.max_s(floor, i32x4.shr_s(v128.load(values), bits)));
  }
}

export function keepLarger(most: usize, size: usize, other: usize): void {
  for (const end = most + size; most < end; most += LANES, other += LANES) {
    v128.store(most, i32x4.max_s(v128.load(most), v128.load(other)));
  }
}

function narrowed(values: usize): v128 {
  return i16x8.narrow_i32x4_s(v128.load(values), v128.load(values, 16));
}

function widen(values: usize, shorts: v128): void {
  v128.store(values, i32x4.extend_low_i16x8_s(shorts));
  v128.store(values, i32x4.extend_high_i16x8_s(shorts), 16);
}

export function narrow(shorts: usize, size: usize, values: usize): void {
  for (const end = shorts + size; shorts < end; shorts += LANES, values += 2 * LANES)
    v128.store(shorts, narrowed(values));
}

function responseOf(a: usize, b: usize, c: usize, d: usize): v128 {
  return i16x8.add_sat_s(
    i16x8.add_sat_s(v128.load(a), v128.load(b)),
    i16x8.add_sat_s(v128.load(c), v128.load(d)),
  );
}

/** `windows` lists four addresses for each place, whose `size` bytes of shorts add up to its response, and its label. */
export function keepStrongest(most: usize, labels: usize, size: usize, windows: usize, count: usize): void {
  const end = windows + 20 * count;
  for (let at: usize = 0; at < size; at += 2 * LANES, most += BLOCK, labels += BLOCK) {
    let low = narrowed(most);
    let high = narrowed(most + 2 * LANES);
    let lowLabels = narrowed(labels);
    let highLabels = narrowed(labels + 2 * LANES);
    for (let window = windows; window < end; window += 20) {
      const a = load<usize>(window) + at;
      const b = load<usize>(window, 4) + at;
      const c = load<usize>(window, 8) + at;
      const d = load<usize>(window, 12) + at;
      const label = v128.load16_splat(window, 16);
      const first = responseOf(a, b, c, d);
      const second = responseOf(a + LANES, b + LANES, c + LANES, d + LANES);
      lowLabels = v128.bitselect(label, lowLabels, i16x8.gt_s(first, low));
      highLabels = v128.bitselect(label, highLabels, i16x8.gt_s(second, high));
      low = i16x8.max_s(first, low);
      high = i16x8.max_s(second, high);
    }
    widen(most, low);
    widen(most + 2 * LANES, high);
    widen(labels, lowLabels);
    widen(labels + 2 * LANES, highLabels);
  }
}
