import { PcseError } from "./errors.ts";

export interface Encoding {
  name: "utf-8" | "utf-16le" | "utf-16be";
  /** The length of the byte order mark, or 0 where there is none. */
  markBytes: number;
}

/** By the first four bytes. UTF-16 is what PowerShell's `>` writes. */
export function encodingOf([first, second, third, fourth]: Uint8Array): Encoding {
  if (first === 0xef && second === 0xbb && third === 0xbf) return { name: "utf-8", markBytes: 3 };
  if (first === 0xff && second === 0xfe) return { name: "utf-16le", markBytes: 2 };
  if (first === 0xfe && second === 0xff) return { name: "utf-16be", markBytes: 2 };
  // JSON and settings start with ASCII, which UTF-16 pads with zeros.
  if (first && second === 0 && third && fourth === 0) return { name: "utf-16le", markBytes: 0 };
  if (first === 0 && second && third === 0 && fourth) return { name: "utf-16be", markBytes: 0 };
  return { name: "utf-8", markBytes: 0 };
}

/** The text, without its byte order mark. `source` names the bytes in the error for any other encoding. */
export function decodeUnicode(bytes: Uint8Array, source: string): string {
  try {
    return new TextDecoder(encodingOf(bytes).name, { fatal: true }).decode(bytes);
  } catch (cause) {
    const message = `${source} is neither UTF-8 nor UTF-16. Save it as UTF-8.`;
    throw new PcseError("invalid_input", message, { cause });
  }
}
