import { CJK, LETTER } from "./scripts.ts";

const ASCII_WORD = /[a-z0-9]+(?:'[a-z]+)?/g;
const WORD = new RegExp(`[${LETTER}0-9]+(?:'[a-z]+)?|[${CJK}]`, "g");
const BEYOND_ASCII = /[\u0080-\uffff]/;
const CURLY_APOSTROPHE = /[\u2018\u2019\u02bc]/g;
const FULL_WIDTH = /[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

// Unicode's stability policy fixes these case pairs. U+0130 is left out, as it lowers to two characters.
const CAPITALS = /[A-Z\u00c0-\u00de\u0100-\u012e\u0132-\u017d\u0386-\u03ab\u0400-\u042f]+/g;

/** Lower-cased words. A contraction is one word, and so is each Chinese or Japanese character. */
export function words(text: string): string[] {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const plain = text
    .replace(CURLY_APOSTROPHE, "'")
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(CAPITALS, (capitals) => capitals.toLowerCase());
  return plain.match(WORD) ?? [];
}
