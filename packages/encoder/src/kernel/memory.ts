import { instantiate } from "@pcse/util/embedded";
import { WASM } from "../wasm.generated.ts";

type Routine =
  "addProduct" | "addRow" | "addPacked" | "add" | "shift" | "keepLarger" | "narrow" | "keepStrongest";
type Routines = Record<Routine, (...addressesAndSizes: number[]) => void>;

/** 128 MiB, of which only what is written to takes room. It never grows, since that would void every view of it. */
const PAGES = 2048;
/** The routines work on sixteen integers at a time. */
const BLOCK = 16;

let started: { buffer: ArrayBuffer; routines: Routines } | undefined;
/** No vector is at address 0, which can so stand for none. */
let used = 4 * BLOCK;

function start(): NonNullable<typeof started> {
  const { memory, exports } = instantiate<Routines>(WASM, PAGES);
  return { buffer: memory.buffer, routines: exports };
}

export function kernel(): NonNullable<typeof started> {
  started ??= start();
  return started;
}

export const inWholeBlocks = (length: number): number => BLOCK * Math.ceil(length / BLOCK);

/**
 * Zeros in the kernel's memory, where all that its routines work on must lie. It is never freed, so a model makes its
 * vectors once. A `subarray` of it will do too, if its length is a multiple of 16 or it runs to the end.
 */
export function vector(length: number): Int32Array {
  const made = new Int32Array(kernel().buffer, used, length);
  used += 4 * inWholeBlocks(length);
  return made;
}
