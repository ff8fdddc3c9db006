import { closeSync, openSync, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";

const CHUNK_BYTES = 512 * 1024;
const CHUNKS_BETWEEN_PAUSES = 32;

/** Chunks of bytes. Each is valid only until the next is asked for, so whoever keeps one copies it. */
export type Bytes = AsyncIterable<Buffer>;

let spareChunk: Buffer | undefined;
let chunksRead = 0;

/** Blocking reads into one reused buffer cost far less than a read stream. Pauses keep the event loop alive. */
export async function* fileBytes(path: string): Bytes {
  const descriptor = openSync(path, "r");
  const chunk = spareChunk ?? Buffer.allocUnsafeSlow(CHUNK_BYTES);
  spareChunk = undefined;
  try {
    for (let length = readSync(descriptor, chunk); length > 0; length = readSync(descriptor, chunk)) {
      yield chunk.subarray(0, length);
      if (++chunksRead % CHUNKS_BETWEEN_PAUSES === 0) await setImmediate();
    }
  } finally {
    closeSync(descriptor);
    spareChunk = chunk;
  }
}

/** For a consumer that reads ahead. */
export async function* copied(bytes: Bytes): Bytes {
  for await (const chunk of bytes) yield Buffer.from(chunk);
}

/** Bytes whose start can be looked at before they are read. */
export class Lookahead implements Bytes {
  /** Whether `peek` has reached the end. */
  ended = false;
  readonly #chunks: AsyncIterator<Buffer>;
  #head: Buffer = Buffer.alloc(0);
  #failure: unknown;

  constructor(bytes: Bytes) {
    this.#chunks = bytes[Symbol.asyncIterator]();
  }

  /** At least `length` bytes, or all that there are. A failure waits until the bytes before it are read. */
  async peek(length: number): Promise<Buffer> {
    const pieces = this.#head.length > 0 ? [this.#head] : [];
    let held = this.#head.length;
    while (held < length && !this.ended) {
      const last = pieces.pop();
      if (last) pieces.push(Buffer.from(last));
      const chunk = await this.#next();
      if (chunk) pieces.push(chunk);
      held += chunk?.length ?? 0;
    }
    if (held === 0 && this.#failure) throw this.#failure;
    this.#head = pieces.length === 1 && pieces[0] ? pieces[0] : Buffer.concat(pieces);
    return this.#head;
  }

  /** Drops bytes that `peek` has shown. */
  skip(length: number): void {
    this.#head = this.#head.subarray(length);
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }

  async *[Symbol.asyncIterator](): AsyncIterator<Buffer> {
    if (this.#head.length > 0) yield this.#head;
    this.#head = Buffer.alloc(0);
    for (let chunk = await this.#next(); chunk; chunk = await this.#next()) yield chunk;
    if (this.#failure) throw this.#failure;
  }

  async #next(): Promise<Buffer | undefined> {
    try {
      const next = await this.#chunks.next();
      if (!next.done) return next.value;
    } catch (error) {
      this.#failure = error;
    }
    this.ended = true;
    return undefined;
  }
}
