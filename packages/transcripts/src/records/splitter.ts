import type { Flaw } from "./parse.ts";

/** Where a record lies, counted from 1. */
export interface Place {
  unit: "line" | "record";
  number: number;
  /** Where a document's record starts. */
  line?: number;
}

/** Takes what a splitter finds. */
export interface RecordSink {
  /** Whether a line is worth parsing. */
  needsLine(bytes: Buffer, start: number, end: number): boolean;
  record(value: unknown, place: Place, bytes: number): void;
  flaw(flaw: Flaw, place: Place): void;
}

/** Cuts a stream of bytes into records. */
export interface Splitter {
  write(chunk: Buffer): void;
  end(): void;
}
