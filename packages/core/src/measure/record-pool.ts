import { availableParallelism } from "node:os";
import type { Config } from "@pcse/profile";
import type { Scorer, Session, SessionRecord, Verdict } from "@pcse/types";
import { recordSession } from "./record.ts";
import { type RecordJob, RecordThread } from "./record-thread.ts";
import { builtInScorers } from "./scorers.ts";

/** Each thread loads the models and warms up anew, which only a long history repays. */
const EXCHANGES_BEFORE_THREADS = 1500;
const MOST_THREADS = 2;
/** Enough to keep a thread busy while this one records a long session. */
const BACKLOG_EXCHANGES = 150;

interface Recording {
  scorers: readonly Scorer[];
  config?: Config;
}

/** Shares the recording of a long history with the other cores. A record is the same whichever thread makes it. */
export class RecordPool {
  readonly #recording: Recording;
  readonly #cleanVerdicts = new Map<string, Verdict>();
  #threads: RecordThread[] | undefined;
  #exchanges = 0;

  constructor(recording: Recording) {
    this.#recording = recording;
  }

  /** Takes the next place in `records`, which is filled by the time that `close` resolves. */
  async add(session: Session, records: SessionRecord[]): Promise<void> {
    const place = records.length++;
    const job: RecordJob = {
      session,
      deliver: (record) => {
        this.#shareVerdicts(record);
        records[place] = record;
      },
    };
    if (this.#exchanges >= EXCHANGES_BEFORE_THREADS) this.#threads ??= await this.#startThreads();
    this.#exchanges += session.exchanges.length;
    const thread = this.#threads?.find(hasRoom);
    if (thread) thread.send(job);
    else await this.#runHere(job);
  }

  /** Takes back the threads' unfinished jobs, newest first, and so never waits on one that is slow or dead. */
  async close(): Promise<void> {
    const threads = this.#threads ?? [];
    try {
      for (const thread of threads) {
        for (thread.collect(); thread.jobs.length > 0; thread.collect()) {
          await this.#runHere(thread.jobs.pop() as RecordJob);
        }
      }
    } finally {
      await Promise.all(threads.map((thread) => thread.stop()));
    }
  }

  /** Every record stays in memory to the end, and most of their verdicts are one of a few. */
  #shareVerdicts({ observations }: SessionRecord): void {
    for (const seen of Object.values(observations)) {
      if (!("verdicts" in seen)) continue;
      seen.verdicts = seen.verdicts.map((verdict) => {
        if (verdict.score === 1 || verdict.counts) return verdict;
        if (!this.#cleanVerdicts.has(verdict.reason)) this.#cleanVerdicts.set(verdict.reason, verdict);
        return this.#cleanVerdicts.get(verdict.reason) ?? verdict;
      });
    }
  }

  async #runHere({ session, deliver }: RecordJob): Promise<void> {
    deliver(await recordSession(session, this.#recording));
  }

  async #startThreads(): Promise<RecordThread[]> {
    const { scorers, config } = this.#recording;
    // A plug-in may keep state or have effects, so it is loaded only once.
    const builtIn = await builtInScorers();
    if (!scorers.every((scorer) => builtIn.includes(scorer))) return [];
    const names = scorers.map(({ name }) => name);
    const length = Math.min(availableParallelism() - 1, MOST_THREADS);
    try {
      return Array.from({ length }, () => new RecordThread(names, config));
    } catch {
      return [];
    }
  }
}

function hasRoom(thread: RecordThread): boolean {
  thread.collect();
  return thread.jobs.reduce((sum, { session }) => sum + session.exchanges.length + 1, 0) < BACKLOG_EXCHANGES;
}
