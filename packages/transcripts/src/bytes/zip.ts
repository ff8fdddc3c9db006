import { Readable } from "node:stream";
import { promisify } from "node:util";
import { PcseError } from "@pcse/types";
import yauzl from "yauzl";
import { LIMITS } from "../limits.ts";
import type { Bytes } from "./stream.ts";

export interface ZipEntry {
  name: string;
  size: number;
  /** May be called more than once. */
  open(): Bytes;
}

export interface Zip {
  entries: ZipEntry[];
  close(): void;
}

// Names are only ever shown and matched, so those that would be unsafe to unpack need not fail the archive.
const OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

/** Opens a zip that is on disk, in memory, or inside another. */
export async function openZip(source: string | Buffer | ZipEntry): Promise<Zip> {
  const archive = await new Promise<yauzl.ZipFile>((resolve, reject) => {
    const settle = (error: Error | null, file: yauzl.ZipFile): void =>
      error ? reject(error) : resolve(file);
    if (typeof source === "string") yauzl.open(source, OPTIONS, settle);
    else if (Buffer.isBuffer(source)) yauzl.fromBuffer(source, OPTIONS, settle);
    else yauzl.fromRandomAccessReader(new NestedReader(source), source.size, OPTIONS, settle);
  });
  try {
    return { entries: await listEntries(archive), close: () => archive.close() };
  } catch (error) {
    archive.close();
    throw error;
  }
}

function listEntries(archive: yauzl.ZipFile): Promise<ZipEntry[]> {
  if (archive.entryCount > LIMITS.archiveEntries) {
    throw new PcseError("limit_exceeded", `it has over ${LIMITS.archiveEntries} entries. Unpack it first`);
  }
  const entries: ZipEntry[] = [];
  return new Promise((resolve, reject) => {
    archive.on("error", reject).on("end", () => resolve(entries));
    archive.on("entry", (entry: yauzl.Entry) => {
      const name = String(entry.fileName).replaceAll("\\", "/");
      entries.push({ name, size: entry.uncompressedSize, open: () => entryBytes(archive, entry) });
      archive.readEntry();
    });
    archive.readEntry();
  });
}

async function* entryBytes(archive: yauzl.ZipFile, entry: yauzl.Entry): Bytes {
  if (entry.isEncrypted()) throw new PcseError("invalid_input", "it has a password. Unpack it first");
  yield* await promisify<yauzl.Entry, Readable>(archive.openReadStream.bind(archive))(entry);
}

interface Cursor {
  chunks: AsyncIterator<Buffer>;
  /** Read but not yet handed on. */
  rest: Buffer;
  position: number;
}

/** Random access to packed bytes, by unpacking them again to go back. A zip is read in a few forward passes. */
class NestedReader extends yauzl.RandomAccessReader {
  readonly #entry: ZipEntry;
  #idle: Cursor | undefined;

  constructor(entry: ZipEntry) {
    super();
    this.#entry = entry;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.#range(start, end), { objectMode: false });
  }

  override close(done: (error: Error | null) => void): void {
    void this.#idle?.chunks.return?.();
    done(null);
  }

  async *#range(start: number, end: number): Bytes {
    const cursor = await this.#cursorBefore(start);
    try {
      while (cursor.position < end) {
        if (cursor.rest.length === 0) {
          const next = await cursor.chunks.next();
          if (next.done) return;
          cursor.rest = next.value;
        }
        const piece = cursor.rest.subarray(0, end - cursor.position);
        const wanted = piece.subarray(Math.max(0, start - cursor.position));
        cursor.rest = cursor.rest.subarray(piece.length);
        cursor.position += piece.length;
        if (wanted.length > 0) yield wanted;
      }
    } finally {
      void this.#idle?.chunks.return?.();
      this.#idle = cursor;
    }
  }

  async #cursorBefore(position: number): Promise<Cursor> {
    const idle = this.#idle;
    this.#idle = undefined;
    if (idle && idle.position <= position) return idle;
    await idle?.chunks.return?.();
    return { chunks: this.#entry.open()[Symbol.asyncIterator](), rest: Buffer.alloc(0), position: 0 };
  }
}
