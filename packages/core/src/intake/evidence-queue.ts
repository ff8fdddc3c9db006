import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Config } from "@pcse/profile";
import type { Evidence, Session, SessionRecord } from "@pcse/types";
import { evidenceIn } from "./templates.ts";

// A bundle must have the worker beside its other chunks, under this name.
const ENTRY = new URL(`./evidence-worker${import.meta.url.endsWith(".ts") ? ".ts" : ".js"}`, import.meta.url);

/** The worker keeps nothing, and V8 lets garbage pile up in proportion to the limits. */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

// Weights are in characters of text.
const EXCHANGE_WEIGHT = 200;
const WEIGHT_FOR_A_THREAD = 500_000;
const MOST_WEIGHT = 4_000_000;

interface Job {
  turns: Session;
  record: SessionRecord;
  weight: number;
}

/**
 * Fills in the evidence of records, on a second thread once the history proves long. Threads divide the kinds of
 * work rather than the sessions, since each compiles all the code that it runs, and that is a quarter of the cost.
 */
export class EvidenceQueue {
  readonly #config: Config;
  readonly #entry: URL;
  readonly #jobs: Job[] = [];
  #weight = 0;
  #weightEver = 0;
  #mayStart = availableParallelism() > 1;
  #worker: Worker | undefined;
  #replies: AsyncIterator<Evidence[][]> | undefined;

  constructor(config: Config, entry: URL = ENTRY) {
    this.#config = config;
    this.#entry = entry;
  }

  /** The record has its evidence by the time that `flush` or `close` resolves. */
  async add({ source, exchanges }: Session, record: SessionRecord): Promise<void> {
    const turns = { source, exchanges: exchanges.map(({ user, via }) => ({ user, assistant: "", via })) };
    const weight = exchanges.reduce((sum, { user }) => sum + user.length + EXCHANGE_WEIGHT, 0);
    if (weight > MOST_WEIGHT) {
      // A session this large would fill the queue at once, so sending it to the thread would only double its memory.
      record.evidence = await evidenceIn(turns, this.#config);
      return;
    }
    this.#jobs.push({ turns, record, weight });
    this.#weight += weight;
    this.#weightEver += weight;
    if (this.#worker) this.#worker.postMessage(turns);
    else if (this.#mayStart && this.#weightEver > WEIGHT_FOR_A_THREAD) this.#start();
    await this.#drainTo(MOST_WEIGHT);
  }

  flush(): Promise<void> {
    return this.#drainTo(0);
  }

  async close(): Promise<void> {
    try {
      await this.flush();
    } finally {
      this.#worker?.ref();
      await this.#worker?.terminate();
    }
  }

  #start(): void {
    this.#mayStart = false;
    try {
      this.#worker = new Worker(this.#entry, { workerData: this.#config, resourceLimits: HEAP });
    } catch {
      // Threads are forbidden here.
      return;
    }
    this.#replies = on(
      this.#worker.on("error", () => {}),
      "message",
      { close: ["exit"] },
    );
    // Only while it is waited for may it keep the process alive.
    this.#worker.unref();
    for (const { turns } of this.#jobs) this.#worker.postMessage(turns);
  }

  async #drainTo(weight: number): Promise<void> {
    while (this.#weight > weight) {
      const job = this.#jobs.shift() as Job;
      this.#weight -= job.weight;
      // If the worker has failed, this thread does the job, and so throws any error that the job really has.
      job.record.evidence = (await this.#nextReply()) ?? (await evidenceIn(job.turns, this.#config));
    }
  }

  async #nextReply(): Promise<Evidence[] | undefined> {
    this.#worker?.ref();
    const reply = await this.#replies?.next().catch(() => undefined);
    this.#worker?.unref();
    return reply?.value?.[0];
  }
}
