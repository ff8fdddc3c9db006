import { PcseError } from "@pcse/types";
import { LIMITS } from "../limits.ts";
import type { Bytes } from "./stream.ts";

/** Stops a small file from unpacking without end. One counts for a file and all that is nested in it. */
export class UnpackedSize {
  readonly #most: number;
  #bytes = 0;

  /** The size of piped input is unknown, and given as 0. */
  constructor(packedBytes: number) {
    const byRatio = Math.max(LIMITS.recordBytes, (packedBytes || LIMITS.unpackedBytes) * LIMITS.packingRatio);
    this.#most = Math.min(byRatio, LIMITS.unpackedBytes);
  }

  add(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes <= this.#most) return;
    const limit =
      this.#most === LIMITS.unpackedBytes
        ? `${LIMITS.unpackedBytes / 2 ** 30} GiB`
        : `${LIMITS.packingRatio} times its size`;
    throw new PcseError("limit_exceeded", `it unpacks to over ${limit}. If it is sound, unpack it first`);
  }

  async *count(bytes: Bytes): Bytes {
    for await (const chunk of bytes) {
      this.add(chunk.length);
      yield chunk;
    }
  }
}
