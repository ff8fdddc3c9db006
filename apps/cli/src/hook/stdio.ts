import { fstatSync, readSync, writeFileSync } from "node:fs";

const PATIENCE_MS = 1000;
/** A prompt comes whole, with all that was pasted into it. */
const MAX_BYTES = 1 << 24;
const WAITING_BYTES = 1 << 18;

/** What the tool wrote to standard input. It does not wait for the pipe to close, since some never do. */
export function readPayload(isWhole: (text: string) => boolean): Promise<string> {
  const chunks = [readWaiting()];
  const text = (): string => Buffer.concat(chunks).toString();
  return new Promise((resolve) => {
    const done = (): void => resolve(text());
    if (isWhole(text())) return done();
    let bytes = 0;
    setTimeout(done, PATIENCE_MS);
    process.stdin.on("end", done).on("error", done);
    process.stdin.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) return done();
      chunks.push(chunk);
      if (chunk.toString("latin1").trimEnd().endsWith("}") && isWhole(text())) done();
    });
  });
}

interface PipeBinding {
  binding(name: "pipe_wrap"): { Pipe: new (type: number) => { open(descriptor: number): number } };
}

/**
 * What is in the pipe already, which is nearly always the whole payload. `process.stdin` takes a fifth as long to load
 * as Node does to start, and a plain read could block for ever. Only this old binding makes a pipe non-blocking
 * cheaply. Where it fails, or has gone, the stream reads everything.
 */
function readWaiting(): Buffer {
  try {
    const input = fstatSync(0);
    if (process.platform === "win32" || !(input.isFIFO() || input.isSocket())) return Buffer.alloc(0);
    const { Pipe } = (process as unknown as PipeBinding).binding("pipe_wrap");
    if (new Pipe(0).open(0) !== 0) return Buffer.alloc(0);
    const buffer = Buffer.allocUnsafe(WAITING_BYTES);
    return buffer.subarray(0, readSync(0, buffer));
  } catch {
    return Buffer.alloc(0);
  }
}

/** Straight to the descriptor: the process exits next, and a stream would cost time and could lose the text. */
export function writeOutput(text: string): void {
  writeFileSync(1, text);
}
