/** Stands for each character of a quotation or of code, so that places in the text do not move. */
const BLANK = "¤";
const QUOTED = new RegExp(
  [
    "```[^]*?(?:```|$)",
    "`[^`\\n]{1,300}`",
    '"[^"\\n]{1,300}"',
    "“[^”\\n]{1,300}”",
    "「[^」\\n]{1,300}」",
    "『[^』\\n]{1,300}』",
    "《[^》\\n]{1,300}》",
    "['‘](?<![a-z0-9].)(?:[^'‘’\\n]|(?<=[a-z])['’](?=[a-z])){1,300}?['’](?![a-z0-9])",
    "^ {0,3}>.*",
  ].join("|"),
  "gm",
);
/** Paths, flags and identifiers. */
const CODE_WORD =
  /(?<![\w./-])(?:--[a-z][\w-]{0,60}|[\w-]{0,60}(?:[_/\\]|\.(?=[a-z]{2}))[\w./\\-]{1,200}(?<!\.))/g;
const HAS_CODE_WORD = /[_/\\]|--|\.[a-z]{2}/;
const JOINER = /-(?<=[a-z]-)(?=[a-z])|;(?<=tl;)|[\t\u00a0\u3000*]/g;
/** Set phrases that people quote to say "stop saying this". */
const FLATTERY = /^.sorry.$|absolutely right|(?:great|good) question/;

/** Two readings of a text, each of its length: with quotations blanked, and with code-like words blanked as well. */
export function normalise(text: string): { quoted: string; plain: string } {
  const quoted = foldCase(text).replace(QUOTED, (found) =>
    FLATTERY.test(found) ? found.replace(/["“”]/g, "'") : blank(found),
  );
  const plain = HAS_CODE_WORD.test(quoted) ? quoted.replace(CODE_WORD, blank) : quoted;
  return { quoted, plain: plain.replace(JOINER, " ") };
}

const blank = (text: string): string => BLANK.repeat(text.length);

/** Only ASCII letters change case: others could change the length, and differ between Unicode versions. */
export function foldCase(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text.toLowerCase();
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()).replace(/(?<=[a-z])’(?=[a-z])/g, "'");
}

export function hasChinese(text: string): boolean {
  return /[\u4e00-\u9fff]/.test(text);
}
