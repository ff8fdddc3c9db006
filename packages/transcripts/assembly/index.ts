// AssemblyScript: finds the ends of JSON values, sixteen bytes at a time. src/records/scanner.ts is its typed face.
// The memory holds one record, from address 0, and has a step to spare after it.

const STEP: i32 = 16;
const QUOTE: u8 = 0x22;
const COMMA: u8 = 0x2c;
const BACKSLASH: u8 = 0x5c;
/** A square bracket is its curly one less this bit. */
const CURLY: u8 = 0x20;
const OPEN: u8 = 0x7b;
const CLOSE: u8 = 0x7d;

export function afterString(start: i32, end: i32): i32 {
  for (let step = start + 1; step < end; step += STEP) {
    let quotes = i8x16.bitmask(i8x16.eq(v128.load(step), i8x16.splat(QUOTE)));
    for (; quotes; quotes &= quotes - 1) {
      const quote = step + ctz(quotes);
      if (quote >= end) break;
      let before = quote - 1;
      while (load<u8>(before) === BACKSLASH) before--;
      if ((quote - before) & 1) return quote + 1;
    }
  }
  return end + 1;
}

export function afterValue(start: i32, end: i32): i32 {
  if (start < end && load<u8>(start) === QUOTE) return afterString(start, end);
  let depth = 0;
  let at = start;
  while (at < end) {
    const byte = load<u8>(at);
    if (byte === QUOTE) {
      at = afterString(at, end);
      continue;
    }
    if ((byte | CURLY) === OPEN) depth++;
    else if (byte === COMMA ? depth === 0 : (byte | CURLY) === CLOSE && depth-- === 0) break;
    at++;
  }
  return at;
}

/** 1 if the record is nested too deeply, 2 if it has too many values, and otherwise 0. */
export function excess(end: i32, mostDepth: i32, mostValues: i32): i32 {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < end; at++) {
    const byte = load<u8>(at);
    if (byte === QUOTE) at = afterString(at, end) - 1;
    else if ((byte | CURLY) === CLOSE) depth--;
    else if ((byte | CURLY) === OPEN || byte === COMMA) {
      if (byte !== COMMA && ++depth > mostDepth) return 1;
      if (++values > mostValues) return 2;
    }
  }
  return 0;
}
