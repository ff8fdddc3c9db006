import { pipeline, Readable, type Transform } from "node:stream";
import zlib from "node:zlib";
import { PcseError } from "@pcse/types";
import { type Bytes, copied } from "./stream.ts";

const OUTPUT = { chunkSize: 256 * 1024 };

const through = (bytes: Bytes, transform: Transform): Bytes =>
  // A failure reaches whoever reads the transform, so the callback has nothing to do.
  pipeline(Readable.from(copied(bytes), { objectMode: false }), transform, () => {});

export const gunzip = (bytes: Bytes): Bytes => through(bytes, zlib.createGunzip(OUTPUT));

// A block of 4 bytes can unpack to 128 KiB, so small slices keep each step's output small.
const ZSTD_SLICE_BYTES = 1024;
const ZSTD_WINDOW_BYTES = 2 ** 27;

/** Node 20 has no Zstandard, and later versions read only a file's first frame. */
export async function* unzstd(bytes: Bytes): Bytes {
  const { Decompress } = await import("fzstd");
  const blocks: Uint8Array[] = [];
  const decoder = new Decompress((block) => blocks.push(block));
  let isFirst = true;
  for await (const chunk of copied(bytes)) {
    if (isFirst && windowBytes(chunk) > ZSTD_WINDOW_BYTES) {
      throw new PcseError(
        "limit_exceeded",
        "its Zstandard window is over 128 MiB. Unpack it with zstd first",
      );
    }
    isFirst = false;
    for (let start = 0; start < chunk.length; start += ZSTD_SLICE_BYTES) {
      decoder.push(chunk.subarray(start, start + ZSTD_SLICE_BYTES));
      for (const block of blocks.splice(0)) yield Buffer.from(block.buffer, block.byteOffset, block.length);
    }
  }
  decoder.push(new Uint8Array(0), true);
  for (const block of blocks) yield Buffer.from(block);
}

/** The memory that a frame asks its decoder for: RFC 8878, section 3.1.1.1. */
function windowBytes(frame: Buffer): number {
  const header = Buffer.concat([frame.subarray(0, 18)], 18);
  const descriptor = header.readUInt8(4);
  const isSingleSegment = (descriptor & 0x20) !== 0;
  if (!isSingleSegment) return 2 ** (10 + (header.readUInt8(5) >> 3));
  const sizeAt = 5 + ((1 << (descriptor & 3)) >> 1);
  const sizeBytes = 1 << (descriptor >> 6);
  return sizeBytes === 8 ? Number(header.readBigUInt64LE(sizeAt)) : header.readUIntLE(sizeAt, sizeBytes);
}
