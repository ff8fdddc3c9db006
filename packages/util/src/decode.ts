// Bytes to text, by the WHATWG Encoding Standard. Node's own decoder gets Windows-1252 wrong in some versions.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { PcseError } from "@pcse/types";

export interface Encoding {
  name: "utf-8" | "utf-16le" | "utf-16be";
  hasByteOrderMark: boolean;
}

/** The byte order mark decides. Without one, UTF-16 shows in the zeros that pad the first two ASCII characters. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const marked = getBOMEncoding(bytes);
  const zeros = Array.from(bytes.subarray(0, 4), (byte) => (byte === 0 ? "0" : "x")).join("");
  const unmarked = zeros === "x0x0" ? "utf-16le" : zeros === "0x0x" ? "utf-16be" : "utf-8";
  return { name: marked ?? unmarked, hasByteOrderMark: marked !== null };
}

/** The text, without its byte order mark. What cannot be decoded becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array, encoding: string = encodingOf(bytes).name): string =>
  legacyHookDecode(bytes, encoding);

/** For text that must not be misread: it refuses what cannot be decoded. `source` names the bytes in the error. */
export function decodeUnicode(bytes: Uint8Array, source: string): string {
  try {
    return new TextDecoder(encodingOf(bytes).name, { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = `${source} is neither UTF-8 nor UTF-16. Save it as UTF-8.`;
    throw new PcseError("invalid_input", message, { cause });
  }
}
