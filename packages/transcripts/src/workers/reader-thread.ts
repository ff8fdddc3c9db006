import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { HistoryFile, Reading } from "../reading.ts";
import type { Assignment, Batch } from "./protocol.ts";

// A bundle must have the worker beside its other chunks, under this name.
const ENTRY = new URL(`./read-worker${import.meta.url.endsWith(".ts") ? ".ts" : ".js"}`, import.meta.url);

/** A worker that reads its files in order, a little ahead of whoever takes their readings. */
export class ReaderThread {
  readonly #backlog = new Int32Array(new SharedArrayBuffer(4));
  readonly #worker: Worker;
  readonly #messages: AsyncIterator<Batch[]>;

  constructor(files: HistoryFile[], entry: URL = ENTRY) {
    const workerData: Assignment = { files, backlog: this.#backlog };
    this.#worker = new Worker(entry, { workerData });
    this.#messages = on(this.#worker, "message", { close: ["exit"] });
    // An abandoned reading must not keep the process alive.
    this.#worker.unref();
  }

  /** The next file's readings. It throws if the worker has failed. */
  async *nextFile(): AsyncGenerator<Reading[]> {
    for (let isClosed = false; !isClosed; ) {
      this.#worker.ref();
      const next = await this.#messages.next().finally(() => this.#worker.unref());
      const batch = next.done ? undefined : next.value[0];
      if (!batch) throw new Error("The worker ended early");
      Atomics.sub(this.#backlog, 0, batch.weight);
      Atomics.notify(this.#backlog, 0);
      isClosed = batch.readings.at(-1)?.kind === "file";
      yield batch.readings;
    }
  }

  async stop(): Promise<void> {
    this.#worker.ref();
    await this.#worker.terminate();
  }
}
