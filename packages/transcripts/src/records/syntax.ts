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
