import { readFile } from "./read-file.ts";
import type { HistoryFile, Reading } from "./reading.ts";

/** Streams what the files hold, in their order. A bad file is a `problem` on its closing reading. */
export async function* readFiles(files: readonly HistoryFile[]): AsyncIterable<Reading> {
  for (const file of files) {
    for await (const readings of readFile(file)) yield* readings;
  }
}
