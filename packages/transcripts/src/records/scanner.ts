import { instantiate, type Memory, PAGE_BYTES } from "@pcse/util/embedded";
import { WASM } from "../wasm.generated.ts";

/** Works on the record that was last held. Every index counts from that record's start. */
export interface Scanner {
  /** The index after the quote that closes the string opened at `start`; past `end` if none does. */
  afterString(start: number, end: number): number;
  /** The index after a string, or else of the comma or bracket that ends the value. */
  afterValue(start: number, end: number): number;
  excess(end: number, mostDepth: number, mostValues: number): 0 | 1 | 2;
}

interface Held {
  /** It starts with the record. */
  bytes: Buffer;
  scanner: Scanner;
}

/** The scanner reads sixteen bytes at a time, and so a little past the end. */
const SPARE_BYTES = 16;

let held: (Held & { memory: Memory }) | undefined;

/** Copies a record into the scanner's memory, where it stays until the next call. */
export function hold(source: Buffer, start: number, end: number): Held {
  if (!held) {
    const { memory, exports } = instantiate<Scanner>(WASM, 1);
    held = { memory, scanner: exports, bytes: Buffer.from(memory.buffer) };
  }
  const lacking = end - start + SPARE_BYTES - held.bytes.length;
  if (lacking > 0) {
    held.memory.grow(Math.ceil(lacking / PAGE_BYTES));
    held.bytes = Buffer.from(held.memory.buffer);
  }
  source.copy(held.bytes, 0, start, end);
  return held;
}
