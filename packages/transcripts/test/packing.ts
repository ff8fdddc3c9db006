import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

export function zip(files: Record<string, string | Buffer>, { zip64 = false, compress = true } = {}) {
  const archive = new ZipFile();
  for (const [name, content] of Object.entries(files)) {
    archive.addBuffer(Buffer.from(content), name, {
      compress,
      forceZip64Format: zip64,
      mtime: new Date(2026, 0),
    });
  }
  archive.end({ forceZip64Format: zip64, comment: "" });
  return buffer(archive.outputStream);
}

const BLOCK_BYTES = 2 ** 17;
const FRAME_HEADER = Buffer.from("28b52ffd0038", "hex");

function blockHeader(size: number, type: 0 | 1, isLast: boolean) {
  const header = Buffer.alloc(3);
  header.writeUIntLE((size << 3) | (type << 1) | Number(isLast), 0, 3);
  return header;
}

/** A Zstandard frame of one stored block, since Node 20 has no compressor. */
export const zstd = (content: Buffer) =>
  Buffer.concat([FRAME_HEADER, blockHeader(content.length, 0, true), content]);

/** A Zstandard frame that unpacks to this many blocks of blanks. */
export const zstdBlanks = (blocks: number) =>
  Buffer.concat([
    FRAME_HEADER,
    ...Array.from({ length: blocks }, (_, index) =>
      Buffer.concat([blockHeader(BLOCK_BYTES, 1, index === blocks - 1), Buffer.from(" ")]),
    ),
  ]);
