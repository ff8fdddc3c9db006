import { createReadStream, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { PcseError } from "@pcse/types";
import { asUtf8Lines, decodeText } from "./bytes/encoding.ts";
import { type Bytes, fileBytes, Lookahead } from "./bytes/stream.ts";
import { UnpackedSize } from "./bytes/unpacked-size.ts";
import type { ZipEntry } from "./bytes/zip.ts";
import { FileOutcome } from "./file-outcome.ts";
import { FORMATS } from "./formats/index.ts";
import { inMiB, LIMITS } from "./limits.ts";
import type { HistoryFile, Reading } from "./reading.ts";
import { RecordRouter, unknownFormat } from "./record-router.ts";
import { DocumentSplitter } from "./records/document-splitter.ts";
import { layoutOf } from "./records/layout.ts";
import { LineSplitter } from "./records/line-splitter.ts";
import type { Splitter } from "./records/splitter.ts";
import { historyEntries } from "./selection.ts";
import { readSmallFile } from "./small-file.ts";

/** A file, or something packed in one. */
interface Source {
  path: string;
  bytes: Bytes;
  /** A path on disk or a zip's entry, if the bytes can be read out of order. */
  seekable?: string | ZipEntry;
  /** How many archives and compressions are around it. */
  depth: number;
}

interface Job {
  outcome: FileOutcome;
  unpacked: UnpackedSize;
  sidecar(relativePath: string): string | undefined;
}

const HEAD_BYTES = 4096;
const MAGIC = { zip: "504b0304", gzip: "1f8b", zstd: "28b52ffd" };

/** One file's readings, a batch at a time. It never throws: a failure is the last reading's `problem`. */
export async function* readFile(file: HistoryFile): AsyncGenerator<Reading[]> {
  const { path } = file;
  const outcome = new FileOutcome(file);
  const sidecar: Job["sidecar"] = (name) =>
    path === "-" ? undefined : readSmallFile(resolve(dirname(path), name));
  try {
    yield* readSource(sourceAt(path), { outcome, sidecar, unpacked: new UnpackedSize(file.bytes) });
  } catch (error) {
    outcome.fail(error);
  }
  yield [...outcome.take(), outcome.close()];
}

function sourceAt(path: string): Source {
  if (path === "-") return { path, bytes: process.stdin, depth: 0 };
  if (!statSync(path).isFile()) return { path, bytes: createReadStream(path), depth: 0 };
  return { path, bytes: fileBytes(path), seekable: path, depth: 0 };
}

async function* readSource(source: Source, job: Job): AsyncGenerator<Reading[]> {
  const bytes = new Lookahead(source.bytes);
  try {
    const head = await bytes.peek(HEAD_BYTES);
    const magic = head.toString("hex", 0, 4);
    if (!Object.values(MAGIC).some((start) => magic.startsWith(start))) {
      if (!(await readStore(source, head, job))) yield* readRecords(source.path, bytes, job);
    } else if (source.depth >= LIMITS.archiveNesting) {
      throw new PcseError("limit_exceeded", `it is packed over ${LIMITS.archiveNesting} levels deep`);
    } else if (magic === MAGIC.zip) {
      yield* readZip({ ...source, bytes }, job);
    } else {
      const { gunzip, unzstd } = await import("./bytes/decompress.ts");
      const unpacked = job.unpacked.count(magic === MAGIC.zstd ? unzstd(bytes) : gunzip(bytes));
      yield* readSource({ path: source.path, bytes: unpacked, depth: source.depth + 1 }, job);
    }
  } finally {
    await bytes.close();
  }
}

async function readStore(
  { seekable: path }: Source,
  head: Buffer,
  { outcome, sidecar }: Job,
): Promise<boolean> {
  if (typeof path !== "string") return false;
  const portablePath = resolve(path).replaceAll("\\", "/");
  for (const format of FORMATS) {
    if (!format.store?.claims(portablePath, head)) continue;
    if (await format.store.read(portablePath, outcome.context(format, portablePath, sidecar))) {
      outcome.recognized(format);
      return true;
    }
  }
  return false;
}

async function* readZip({ path, bytes, seekable, depth }: Source, job: Job): AsyncGenerator<Reading[]> {
  const { openZip } = await import("./bytes/zip.ts");
  const zip = await openZip(seekable ?? (await heldInMemory(bytes)));
  const entryJob: Job = { ...job, sidecar: () => undefined };
  let strangers = 0;
  try {
    const entries = historyEntries(zip.entries);
    for (const entry of entries) job.unpacked.add(entry.size);
    for (const entry of entries) {
      const source = {
        path: `${path}/${entry.name}`,
        bytes: entry.open(),
        seekable: entry,
        depth: depth + 1,
      };
      try {
        yield* readSource(source, entryJob);
      } catch (error) {
        // An export holds much besides its conversations, and what it holds keeps changing.
        if (PcseError.is(error) && error.code === "unknown_format") strangers++;
        else job.outcome.fail(error, source.path);
      }
    }
    if (strangers === entries.length) throw unknownFormat();
    if (strangers > 0) job.outcome.skip("unrecognised archive entry", strangers);
  } finally {
    zip.close();
  }
}

async function heldInMemory(bytes: Bytes): Promise<Buffer> {
  const whole = await new Lookahead(bytes).peek(LIMITS.pipedZipBytes + 1);
  if (whole.length <= LIMITS.pipedZipBytes) return whole;
  throw new PcseError("limit_exceeded", `a zip over ${inMiB(LIMITS.pipedZipBytes)} must be given as a file`);
}

async function* readRecords(
  path: string,
  encoded: Lookahead,
  { outcome, sidecar }: Job,
): AsyncGenerator<Reading[]> {
  const bytes = await asUtf8Lines(encoded);
  const router = new RecordRouter(outcome, path, sidecar);
  const splitter = await splitterFor(bytes, router);
  if (!splitter) return outcome.skip("empty file");
  try {
    for await (const chunk of bytes) {
      splitter.write(chunk);
      if (router.isDone) break;
      const readings = outcome.take();
      if (readings.length > 0) yield readings;
    }
  } catch (error) {
    if (PcseError.is(error)) throw error;
    // What came before a break in a compressed stream is still good.
    outcome.fail(error, path);
  }
  splitter.end();
  router.end();
}

async function splitterFor(bytes: Lookahead, router: RecordRouter): Promise<Splitter | undefined> {
  const head = decodeText((await bytes.peek(HEAD_BYTES)).subarray(0, HEAD_BYTES));
  const textFormat = /^\s*[[{]/.test(head)
    ? undefined
    : FORMATS.find((format) => format.recognizesText?.(head));
  if (textFormat) {
    router.choose(textFormat);
    return new LineSplitter(router, "text");
  }
  const layout = await layoutOf(bytes);
  if (layout === "other") {
    const isDatabase = head.startsWith("SQLite format 3");
    throw unknownFormat(
      isDatabase
        ? "a database must be opencode's, Cursor's, Goose's or Kilo's, and unpacked"
        : "it does not start as JSON does",
    );
  }
  if (layout === "blank") return undefined;
  return layout === "lines"
    ? new LineSplitter(router, "json")
    : new DocumentSplitter(router, layout === "large document");
}
