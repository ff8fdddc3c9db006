// One pass from text to sentences of hashed words. The shipped weights are tied to every detail of it, which is
// why it does not build on @pcse/text.
import { foldedAt, isDigit, isLetter, standsAlone } from "./characters.ts";
import { HASH_START, hashEnd, hashStep, hashText } from "./hash.ts";

/** `pasted` is code, a log, a table or a block quotation. */
export type LineKind = "prose" | "item" | "heading" | "pasted";

export interface Sentence {
  words: number[];
  kind: LineKind;
  /** It ends in a question mark that is outside quotation marks. */
  asks: boolean;
  startsLine: boolean;
}

/** The words that stand for what is masked, and for a pause within a sentence. */
export const CODE = hashText("xcode");
export const NUMBER = hashText("xnumber");
export const COMMA = hashText(",");
export const COLON = hashText(":");
const ERROR_NAME = hashText("xerror");
const QUOTE = hashText("xquote");

const char = (text: string): number => text.charCodeAt(0);
const [SPACE, BACKTICK, APOSTROPHE, QUOTATION_MARK] = [char(" "), char("`"), char("'"), char('"')];
const [FULL_STOP, CHINESE_STOP, QUESTION_MARK, EXCLAMATION] = [char("."), char("。"), char("?"), char("!")];
const [COMMA_MARK, SEMICOLON, COLON_MARK, DASH] = [char(","), char(";"), char(":"), char("-")];
const [SLASH, UNDERSCORE, EQUALS] = [char("/"), char("_"), char("=")];

const FENCE = /^ {0,8}(?:```|~~~)/;
const ITEM = /^[ \t]{0,8}(?:[-*•] |\*{0,2}(?:\d{1,2}|[A-Da-d])(?:[.)]\*{0,2} |、))/;
const HEADING = /^#{1,6} /;
const PASTED = /^(?:[ \t]{0,8}[>|│⎿+$]| {4}|\t)/;
const CODE_SIGNS = /[{}[\]=<>\\|]/g;

/** `inFence` says that the text starts within a code block. */
export function readSentences(text: string, inFence = false): Sentence[] {
  const sentences: Sentence[] = [];
  let fenced = inFence;
  for (const line of text.split("\n")) {
    if (line === "") continue;
    if (FENCE.test(line)) {
      fenced = !fenced;
      continue;
    }
    const marker = fenced ? 0 : (ITEM.exec(line)?.[0].length ?? 0);
    readLine(line, marker, fenced ? "pasted" : marker > 0 ? "item" : kindOf(line), sentences);
  }
  return sentences;
}

function kindOf(line: string): LineKind {
  if (HEADING.test(line)) return "heading";
  if (PASTED.test(line)) return "pasted";
  const signs = line.match(CODE_SIGNS)?.length ?? 0;
  return signs > 1 && signs * 14 > line.length && !line.includes("`") ? "pasted" : "prose";
}

function readLine(line: string, start: number, kind: LineKind, sentences: Sentence[]): void {
  let words: number[] = [];
  let startsLine = true;
  let quoted = false;
  let index = start;
  while (index < line.length) {
    const code = foldedAt(line, index);
    if (isLetter(code) || isDigit(code)) {
      index = readWord(line, index, words);
      continue;
    }
    index++;
    if (code === SPACE) continue;
    if (standsAlone(code)) words.push(hashEnd(hashStep(HASH_START, code)));
    else if (code === BACKTICK) {
      const close = line.indexOf("`", index);
      if (close > index) words.push(CODE);
      if (close >= 0) index = close + 1;
    } else if (code === QUOTATION_MARK) {
      quoted = !quoted;
      if (quoted) words.push(QUOTE);
    } else if (code === COLON_MARK) words.push(COLON);
    else if (isPause(code, foldedAt(line, index))) words.push(COMMA);
    else if (isStop(code) && words.length > 0 && !quoted) {
      let asks = code === QUESTION_MARK;
      while (isStop(foldedAt(line, index))) asks = foldedAt(line, index++) === QUESTION_MARK || asks;
      sentences.push({ words, kind, asks, startsLine });
      words = [];
      startsLine = false;
    }
  }
  if (words.length > 0) sentences.push({ words, kind, asks: false, startsLine });
}

const isPause = (code: number, next: number): boolean =>
  code === COMMA_MARK || code === SEMICOLON || (code === DASH && next === SPACE);

const isStop = (code: number): boolean =>
  code === FULL_STOP || code === QUESTION_MARK || code === EXCLAMATION || code === CHINESE_STOP;

const joinsName = (code: number): boolean =>
  code === FULL_STOP || code === SLASH || code === UNDERSCORE || code === EQUALS;

/** Adds the word at `start`, with a path, identifier or number masked, and gives the index after it. */
function readWord(line: string, start: number, words: number[]): number {
  let hash = HASH_START;
  let letters = 0;
  let digits = 0;
  let joined = false;
  let afterLowerCase = false;
  let index = start;
  for (; ; index++) {
    const code = foldedAt(line, index);
    if (isLetter(code)) {
      const isLowerCase = code === line.charCodeAt(index);
      if (afterLowerCase && !isLowerCase) joined = true;
      afterLowerCase = isLowerCase;
      letters++;
      hash = hashStep(hash, code);
    } else if (isDigit(code)) digits++;
    else {
      const next = foldedAt(line, index + 1);
      const isScheme = next === SLASH && (code === COLON_MARK || code === SLASH);
      if (isScheme || (joinsName(code) && (isLetter(next) || isDigit(next)))) joined = true;
      else if (code !== APOSTROPHE || !isLetter(next)) break;
    }
  }
  if (letters === 0) words.push(NUMBER);
  else if (!joined && digits === 0) words.push(hashEnd(hash));
  else words.push(line.endsWith("Error", index) || line.endsWith("Exception", index) ? ERROR_NAME : CODE);
  return index;
}
