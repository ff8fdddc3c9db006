import { isUtf8 } from "node:buffer";
import { decodeText as decode, encodingOf } from "@pcse/util/decode";
import { type Bytes, Lookahead } from "./stream.ts";

const CR = 0x0d;
const LF = 0x0a;
const LOOK_BYTES = 64 * 1024;

/** The same text in UTF-8, with a line feed at the end of each line. */
export async function asUtf8Lines(encoded: Lookahead): Promise<Lookahead> {
  const bytes = new Lookahead(await asUtf8(encoded));
  const head = await bytes.peek(LOOK_BYTES);
  // JSON has no bare carriage return inside a string, so this cannot change a value.
  return head.includes(LF) || !head.includes(CR) ? bytes : new Lookahead(withLineFeeds(bytes));
}

async function* withLineFeeds(bytes: Bytes): Bytes {
  for await (const chunk of bytes) yield Buffer.from(chunk.map((byte) => (byte === CR ? LF : byte)));
}

/** From UTF-16, with or without a byte order mark. */
async function asUtf8(bytes: Lookahead): Promise<Bytes> {
  const { name, hasByteOrderMark } = encodingOf(await bytes.peek(4));
  if (name !== "utf-8") return transcoded(bytes, name);
  if (hasByteOrderMark) bytes.skip(Buffer.byteLength("\ufeff"));
  return bytes;
}

async function* transcoded(bytes: Bytes, encoding: string): Bytes {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of bytes) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

const WELL_FORMED_NON_ASCII = /[\x80-\ufffc]/;

/** UTF-8, even with a broken byte or two; but Windows-1252 where no character is well-formed UTF-8. */
export function decodeText(bytes: Buffer): string {
  const text = bytes.toString();
  if (!text.includes("\ufffd") || isUtf8(bytes) || WELL_FORMED_NON_ASCII.test(text)) return text;
  return decode(bytes, "windows-1252");
}
