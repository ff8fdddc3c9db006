import { LIMITS } from "../limits.ts";

const DOUBLES_UP_TO = 4 * 2 ** 20;

/** Collects a record that spans chunks, and keeps nothing of one that is over the limit. */
export class RecordBuffer {
  length = 0;
  #bytes: Buffer = Buffer.alloc(0);

  append(piece: Buffer): void {
    const length = this.length + piece.length;
    if (length <= LIMITS.recordBytes) {
      if (length > this.#bytes.length) {
        // Pages take memory only once written, so one large block costs less than a series of copies.
        const grown = Buffer.allocUnsafe(length > DOUBLES_UP_TO ? LIMITS.recordBytes : length * 2);
        this.#bytes.copy(grown, 0, 0, this.length);
        this.#bytes = grown;
      }
      piece.copy(this.#bytes, this.length);
    }
    this.length = length;
  }

  /** Empties it. The record is valid until the next `append`, and undefined if it was too long. */
  take(): Buffer | undefined {
    const record = this.length > LIMITS.recordBytes ? undefined : this.#bytes.subarray(0, this.length);
    this.length = 0;
    return record;
  }
}
