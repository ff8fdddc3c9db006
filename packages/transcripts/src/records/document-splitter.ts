import { Flaw, parseRecord } from "./parse.ts";
import { RecordBuffer } from "./record-buffer.ts";
import type { Place, RecordSink, Splitter } from "./splitter.ts";
import {
  BACKSLASH,
  CLOSE_LIST,
  CLOSE_OBJECT,
  COMMA,
  NEWLINE,
  OPEN_LIST,
  OPEN_OBJECT,
  QUOTE,
  SPACE,
} from "./syntax.ts";

/** Keys whose list means the same when its elements come one at a time, each under that key. */
export const DIVISIBLE_LIST = /"(conversations|sessions|resourceSpans|resourceLogs|batches)"\s*:\s*\[/;

const ENDS_AT_DIVISIBLE_LIST = new RegExp(`${DIVISIBLE_LIST.source}$`);
const KEY_BYTES = 64;

/**
 * Finds the records of a JSON document of any size, by counting brackets: the elements of its top-level
 * list, or its object. With `divides`, an object gives the elements of its divisible list instead.
 */
export class DocumentSplitter implements Splitter {
  readonly #sink: RecordSink;
  readonly #divides: boolean;
  readonly #partial = new RecordBuffer();
  #depth = 0;
  /** The depth at which records start: 0, or that of the list being divided. */
  #listDepth = 0;
  #listKey: string | undefined;
  /** `past` is the rest of an object whose list was divided. */
  #position: "between" | "inside" | "past" = "between";
  #isInString = false;
  #isEscaped = false;
  #lastBytes: Buffer = Buffer.alloc(0);
  #number = 0;
  #line = 1;
  #recordLine = 1;

  constructor(sink: RecordSink, divides: boolean) {
    this.#sink = sink;
    this.#divides = divides;
  }

  write(chunk: Buffer): void {
    let start = 0;
    for (let index = this.#afterString(chunk, 0); index < chunk.length; ) {
      const byte = chunk[index] as number;
      const endsElement =
        this.#listDepth > 0 && this.#depth === this.#listDepth && (byte === COMMA || byte === CLOSE_LIST);
      if (endsElement) {
        if (this.#position === "inside") this.#finish(chunk.subarray(start, index));
        if (byte === CLOSE_LIST) this.#leaveList();
      } else if (byte === OPEN_LIST && this.#entersList(chunk, index)) {
        this.#listDepth = ++this.#depth;
      } else if (byte === NEWLINE) {
        this.#line++;
      } else if (byte > SPACE) {
        if (this.#position === "between") {
          this.#position = "inside";
          this.#recordLine = this.#line;
          start = index;
        }
        if (byte === QUOTE) this.#isInString = true;
        else if (byte === OPEN_LIST || byte === OPEN_OBJECT) this.#depth++;
        else if ((byte === CLOSE_LIST || byte === CLOSE_OBJECT) && this.#depth > this.#listDepth) {
          if (--this.#depth === 0 && this.#position === "inside")
            this.#finish(chunk.subarray(start, index + 1));
          if (this.#depth === 0) this.#position = "between";
        }
      }
      index = this.#afterString(chunk, index + 1);
    }
    if (this.#position === "inside") this.#partial.append(chunk.subarray(start));
    this.#lastBytes = this.#bytesBefore(chunk, chunk.length);
  }

  end(): void {
    if (this.#position === "inside" && this.#depth === this.#listDepth) this.#finish(Buffer.alloc(0));
    if (this.#depth > 0) this.#sink.flaw(Flaw.cutShort, this.#nextPlace());
  }

  /** Passes over the rest of a string, if one is open. */
  #afterString(chunk: Buffer, start: number): number {
    if (!this.#isInString) return start;
    let index = this.#isEscaped ? start + 1 : start;
    while (index < chunk.length && chunk[index] !== QUOTE) index += chunk[index] === BACKSLASH ? 2 : 1;
    this.#isEscaped = index > chunk.length;
    this.#isInString = index >= chunk.length;
    return index + 1;
  }

  #entersList(chunk: Buffer, index: number): boolean {
    if (this.#depth === 0) return this.#position === "between";
    if (!this.#divides || this.#depth > 1 || this.#listDepth > 0) return false;
    this.#listKey = ENDS_AT_DIVISIBLE_LIST.exec(this.#bytesBefore(chunk, index + 1).toString("latin1"))?.[1];
    if (this.#listKey === undefined) return false;
    this.#partial.take();
    this.#position = "between";
    return true;
  }

  #leaveList(): void {
    this.#position = --this.#depth === 0 ? "between" : "past";
    this.#listDepth = 0;
    this.#listKey = undefined;
  }

  #bytesBefore(chunk: Buffer, end: number): Buffer {
    return Buffer.concat([this.#lastBytes, chunk.subarray(Math.max(0, end - KEY_BYTES), end)]).subarray(
      -KEY_BYTES,
    );
  }

  #finish(lastPiece: Buffer): void {
    this.#position = "between";
    this.#partial.append(lastPiece);
    const bytes = this.#partial.take();
    const value = bytes ? parseRecord(bytes) : Flaw.tooLong;
    if (value instanceof Flaw) this.#sink.flaw(value, this.#nextPlace());
    else
      this.#sink.record(
        this.#listKey ? { [this.#listKey]: [value] } : value,
        this.#nextPlace(),
        bytes?.length ?? 0,
      );
  }

  #nextPlace(): Place {
    return { unit: "record", number: ++this.#number, line: this.#recordLine };
  }
}
