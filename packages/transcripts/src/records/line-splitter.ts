import { decodeText } from "../bytes/encoding.ts";
import { Flaw, parseRecord } from "./parse.ts";
import { RecordBuffer } from "./record-buffer.ts";
import type { Place, RecordSink, Splitter } from "./splitter.ts";
import { afterBlanks, beforeBlanks, NEWLINE } from "./syntax.ts";

/** Splits on byte 0x0A alone: U+2028 and U+2029 appear unescaped inside JSON strings. */
export class LineSplitter implements Splitter {
  readonly #sink: RecordSink;
  readonly #content: "json" | "text";
  readonly #partial = new RecordBuffer();
  #number = 0;

  constructor(sink: RecordSink, content: "json" | "text") {
    this.#sink = sink;
    this.#content = content;
  }

  write(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      if (this.#partial.length === 0) {
        this.#line(chunk, start, end);
      } else {
        this.#partial.append(chunk.subarray(start, end));
        this.end();
      }
      start = end + 1;
    }
    this.#partial.append(chunk.subarray(start));
  }

  end(): void {
    const line = this.#partial.take();
    if (line) this.#line(line, 0, line.length);
    else this.#sink.flaw(Flaw.tooLong, { unit: "line", number: ++this.#number });
  }

  #line(bytes: Buffer, from: number, to: number): void {
    const place: Place = { unit: "line", number: ++this.#number };
    if (this.#content === "text") {
      this.#sink.record(decodeText(bytes.subarray(from, to)).replace(/\r$/, ""), place, to - from);
      return;
    }
    // Files that were joined end to end can have a byte order mark on any line.
    const hasMark = bytes[from] === 0xef && bytes[from + 1] === 0xbb && bytes[from + 2] === 0xbf;
    const start = afterBlanks(bytes, hasMark ? from + 3 : from, to);
    const end = beforeBlanks(bytes, start, to);
    if (start >= end || !this.#sink.needsLine(bytes, start, end)) return;
    const value = parseRecord(bytes.subarray(start, end));
    if (value instanceof Flaw) this.#sink.flaw(value, place);
    else this.#sink.record(value, place, end - start);
  }
}
