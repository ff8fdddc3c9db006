const ESC = "\\u001b";
const BELL = "\\u0007";

// ECMA-48. A string sequence (a title, a link, a clipboard write) that never ends loses only its opener.
const CONTROL_SEQUENCE = `(?:${ESC}\\[|\\u009b)[0-?]{0,64}[ -/]{0,4}[@-~]`;
const STRING_SEQUENCE = `${ESC}[\\]PX^_][^${BELL}${ESC}\\n]*(?:${BELL}|${ESC}\\\\)`;
const SHORT_SEQUENCE = `${ESC}[ -/]{0,2}[0-~]`;
const CONTROL = "[\\u0000-\\u0008\\u000b-\\u001f\\u007f-\\u009f]";
const BIDI = "[\\u061c\\u200e\\u200f\\u202a-\\u202e\\u2066-\\u2069]";
// The joiners U+200C and U+200D stay: emoji and several scripts need them.
const INVISIBLE = "[\\u200b\\u2060\\ufeff]|\\udb40[\\udc00-\\udc7f]";

const UNSAFE = new RegExp(
  [CONTROL_SEQUENCE, STRING_SEQUENCE, SHORT_SEQUENCE, CONTROL, BIDI, INVISIBLE].join("|"),
  "g",
);
const OTHER_LINE_END = /\r\n?|[\u2028\u2029]/g;

/** Removes terminal escapes and control, bidi and invisible characters. Tabs stay, and every line end becomes `\n`. */
export function stripControls(text: string): string {
  return text.replace(OTHER_LINE_END, "\n").replace(UNSAFE, "");
}
