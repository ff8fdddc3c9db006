import { parentPort, workerData } from "node:worker_threads";
import { readFile } from "../read-file.ts";
import type { Reading } from "../reading.ts";
import type { Assignment, Batch } from "./protocol.ts";

/** In characters of text. Past it, the worker waits for the main thread. */
const MOST_BACKLOG = 4_000_000;
const READING_WEIGHT = 1000;

const { files, backlog } = workerData as Assignment;

function weightOf(readings: Reading[]): number {
  const exchanges = readings.flatMap((reading) =>
    reading.kind === "session" ? reading.session.exchanges : [],
  );
  const text = exchanges.reduce((sum, { user, assistant }) => sum + user.length + assistant.length, 0);
  return Math.min(MOST_BACKLOG, text + readings.length * READING_WEIGHT);
}

async function serve(): Promise<void> {
  for (const file of files) {
    for await (const readings of readFile(file)) {
      for (let held = Atomics.load(backlog, 0); held >= MOST_BACKLOG; held = Atomics.load(backlog, 0)) {
        Atomics.wait(backlog, 0, held);
      }
      const batch: Batch = { readings, weight: weightOf(readings) };
      Atomics.add(backlog, 0, batch.weight);
      parentPort?.postMessage(batch);
    }
  }
}

void serve();
