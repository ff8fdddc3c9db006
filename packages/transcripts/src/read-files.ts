import { availableParallelism } from "node:os";
import { readFile } from "./read-file.ts";
import type { HistoryFile, Reading } from "./reading.ts";
import type { ReaderThread } from "./workers/reader-thread.ts";

/** A thread repays its start only with this much to read. */
const BYTES_FOR_A_THREAD = 32 * 2 ** 20;
const MOST_THREADS = 2;

/** Streams what the files hold, in their order. A bad file is a `problem` on its closing reading. */
export async function* readFiles(files: readonly HistoryFile[]): AsyncIterable<Reading> {
  const threads = await startThreads(files);
  try {
    for (const [index, file] of files.entries()) {
      const thread = threads.get(index);
      if (thread) yield* readOn(thread, file);
      else for await (const readings of readFile(file)) yield* readings;
    }
  } finally {
    await Promise.all(Array.from(new Set(threads.values()), (thread) => thread.stop()));
  }
}

/** Logs are most of the bytes and little of the text, so their sessions are cheap to pass between threads. */
const isLog = ({ path }: HistoryFile): boolean => /\.jsonl(?:\.zst|\.gz)?$/i.test(path);

/** An export gives its sessions as it is read, so even one file keeps two threads busy. */
const isLargeExport = ({ path, bytes }: HistoryFile): boolean =>
  bytes >= BYTES_FOR_A_THREAD && /\.(?:json|zip)$/i.test(path);

/** Deals the logs and large exports out to worker threads, by the files' indexes. One core is left to whoever uses the sessions. */
async function startThreads(files: readonly HistoryFile[]): Promise<Map<number, ReaderThread>> {
  const dealt = [...files.entries()].filter(([, file]) => isLog(file) || isLargeExport(file));
  const bytes = dealt.reduce((sum, [, file]) => sum + file.bytes, 0);
  const count = Math.min(
    Math.floor(bytes / BYTES_FOR_A_THREAD),
    dealt.length - (files.some(isLargeExport) ? 0 : 1),
    availableParallelism() - 1,
    MOST_THREADS,
  );
  const threads = new Map<number, ReaderThread>();
  if (count < 1) return threads;
  const { ReaderThread } = await import("./workers/reader-thread.ts");
  for (let share = 0; share < count; share++) {
    const own = dealt.filter((_, turn) => turn % count === share);
    try {
      const thread = new ReaderThread(own.map(([, file]) => file));
      for (const [index] of own) threads.set(index, thread);
    } catch {
      // Threads are forbidden here, so the files are read without.
    }
  }
  return threads;
}

/** Where the worker cannot run, as in a bundle that left it out, this thread takes over from where it stopped. */
async function* readOn(thread: ReaderThread, file: HistoryFile): AsyncIterable<Reading> {
  let delivered = 0;
  try {
    for await (const readings of thread.nextFile()) {
      delivered += readings.length;
      yield* readings;
    }
  } catch {
    for await (const readings of readFile(file)) {
      yield* readings.filter((reading) => reading.kind === "file" || delivered-- <= 0);
    }
  }
}
