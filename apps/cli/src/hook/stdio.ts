import { writeFileSync } from "node:fs";
import { parseObject } from "@pcse/hooks/internal";

const PATIENCE_MS = 1000;
/** A prompt comes whole, with all that was pasted into it. */
const MAX_CHARACTERS = 1 << 24;

/** What the tool wrote to standard input. It does not wait for the pipe to close, since some never do. */
export function readPayload(): Promise<string> {
  return new Promise((resolve) => {
    let text = "";
    const done = (): void => resolve(text);
    setTimeout(done, PATIENCE_MS);
    process.stdin.setEncoding("utf8").on("end", done).on("error", done);
    process.stdin.on("data", (chunk) => {
      if (text.length > MAX_CHARACTERS) return done();
      text += chunk;
      if (String(chunk).trimEnd().endsWith("}") && parseObject(text)) done();
    });
  });
}

/** Straight to the descriptor: the process exits next, and a stream would cost time and could lose the text. */
export function writeOutput(text: string): void {
  writeFileSync(1, text);
}
