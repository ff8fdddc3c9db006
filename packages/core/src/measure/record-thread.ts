import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Config } from "@pcse/profile";
import type { Session, SessionRecord } from "@pcse/types";

// A bundle must have the worker beside its other chunks, under this name.
const ENTRY = new URL(`./record-worker${import.meta.url.endsWith(".ts") ? ".ts" : ".js"}`, import.meta.url);

/** The worker keeps nothing, and V8 lets garbage pile up in proportion to the limits. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

export interface RecordAssignment {
  port: MessagePort;
  scorerNames: string[];
  config: Config | undefined;
}

export interface RecordJob {
  session: Session;
  deliver(record: SessionRecord): void;
}

/** A worker that records sessions with built-in scorers. */
export class RecordThread {
  /** Sent and not yet delivered, oldest first. */
  readonly jobs: RecordJob[] = [];
  readonly #worker: Worker;
  readonly #port: MessagePort;

  constructor(scorerNames: string[], config: Config | undefined, entry: URL = ENTRY) {
    const { port1, port2 } = new MessageChannel();
    const workerData: RecordAssignment = { port: port2, scorerNames, config };
    this.#port = port1;
    this.#worker = new Worker(entry, { workerData, transferList: [port2], resourceLimits: HEAP });
    // Whatever a failed worker leaves in `jobs` is done again by the caller, who then meets any real error.
    this.#worker.on("error", () => {}).unref();
  }

  send(job: RecordJob): void {
    this.#port.postMessage(job.session);
    this.jobs.push(job);
  }

  /** Delivers the records that are ready. It polls, since a busy caller seldom returns to the event loop. */
  collect(): void {
    for (let next = receiveMessageOnPort(this.#port); next; next = receiveMessageOnPort(this.#port)) {
      this.jobs.shift()?.deliver(next.message);
    }
  }

  async stop(): Promise<void> {
    this.#worker.ref();
    await this.#worker.terminate();
  }
}
