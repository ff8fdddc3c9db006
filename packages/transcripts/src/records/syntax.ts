// The bytes that give JSON its shape, for code that finds its way through a text without parsing it.
export const NEWLINE = 0x0a;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const COLON = 0x3a;
export const OPEN_LIST = 0x5b;
export const BACKSLASH = 0x5c;
export const CLOSE_LIST = 0x5d;
export const OPEN_OBJECT = 0x7b;
export const CLOSE_OBJECT = 0x7d;

export const viewOf = (bytes: Buffer): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The index after the quote that closes the string opened at `start`; past `end` if none does. */
export function afterString(view: DataView, start: number, end: number): number {
  for (let quote = nextQuote(view, start + 1, end); quote < end; quote = nextQuote(view, quote + 1, end)) {
    let before = quote - 1;
    while (view.getUint8(before) === BACKSLASH) before--;
    const isEscaped = ((quote - before) & 1) === 0;
    if (!isEscaped) return quote + 1;
  }
  return end + 1;
}

/** The hottest loop in reading. It tests four bytes at once: the XOR makes a quote zero, and a zero borrows. */
function nextQuote(view: DataView, start: number, end: number): number {
  let index = start;
  for (; index + 4 <= end; index += 4) {
    const word = view.getInt32(index, true) ^ 0x22222222;
    const quotes = (word - 0x01010101) & ~word & 0x80808080;
    if (quotes !== 0) return index + ((31 - Math.clz32(quotes & -quotes)) >> 3);
  }
  while (index < end && view.getUint8(index) !== QUOTE) index++;
  return index;
}

/** Control characters count as blank too: a crash can leave zeros in a log. */
export function afterBlanks(bytes: Buffer, start: number, end: number): number {
  let index = start;
  while (index < end && (bytes[index] as number) <= SPACE) index++;
  return index;
}

export function beforeBlanks(bytes: Buffer, start: number, end: number): number {
  let index = end;
  while (index > start && (bytes[index - 1] as number) <= SPACE) index--;
  return index;
}
