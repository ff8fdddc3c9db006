// Weights and WebAssembly that a module holds as base64, so that they work in any bundler.
import { fromBase64 } from "@exodus/bytes/base64.js";

/** The bytes start their own buffer, so a view of any type fits them. */
export const embeddedBytes = (base64: string): Int8Array => new Int8Array(fromBase64(base64));

export const PAGE_BYTES = 0x10000;

export interface Memory {
  buffer: ArrayBuffer;
  grow(pages: number): number;
}

/** Node's types leave WebAssembly out. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => Memory;
  Module: new (bytes: Int8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** Starts what `npm run wasm` compiled, with a memory of so many pages. */
export function instantiate<Exports>(base64: string, pages: number): { memory: Memory; exports: Exports } {
  const memory = new WebAssembly.Memory({ initial: pages });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(embeddedBytes(base64)), {
    env: { memory },
  });
  return { memory, exports: exports as Exports };
}
