// One pass from text to sentences of hashed words. The shipped weights are tied to every detail of it, which is
// why it does not build on @pcse/text.

import { HASH_START, hashEnd, hashStep, hashText } from "../../hash.ts";
import { foldedAt, isCodeSign, isDigit, isLetter, standsAlone } from "./characters.ts";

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
const NUMBER = hashText("xnumber");
export const COMMA = hashText(",");
export const COLON = hashText(":");
const ERROR_NAME = hashText("xerror");
const QUOTE = hashText("xquote");

const char = (text: string): number => text.charCodeAt(0);
const [SPACE, BACKTICK, APOSTROPHE, QUOTATION_MARK] = [char(" "), char("`"), char("'"), char('"')];
const [FULL_STOP, CHINESE_STOP, QUESTION_MARK, EXCLAMATION] = [char("."), char("。"), char("?"), char("!")];
const [COMMA_MARK, SEMICOLON, COLON_MARK, DASH] = [char(","), char(";"), char(":"), char("-")];
const [SLASH, UNDERSCORE, EQUALS] = [char("/"), char("_"), char("=")];

const FENCE = / {0,8}(?:```|~~~)/y;
const ITEM = /[ \t]{0,8}(?:[-*•] |\*{0,2}(?:\d{1,2}|[A-Da-d])(?:[.)]\*{0,2} |、))/y;
const HEADING = /#{1,6} /y;
const PASTED = /[ \t]{0,8}[>|│⎿+$]| {4}|\t/y;

/** Where a sticky pattern that matches at `start` ends, or 0. */
function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** `inFence` says that the text starts within a code block. */
export function readSentences(source: string, inFence = false): Sentence[] {
  // Looking ahead then needs no bounds check. Joining also leaves V8 few kinds of string to compile the loops for.
  const text = `${source}\n\n`;
  const sentences: Sentence[] = [];
  let fenced = inFence;
  for (let start = 0, end = 0; start < source.length; start = end + 1) {
    end = text.indexOf("\n", start);
    if (end === start) continue;
    // Most lines open with a word, and need no pattern.
    const isPlain = isLetter(foldedAt(text, start)) && isLetter(foldedAt(text, start + 1));
    if (!isPlain && endOf(FENCE, text, start)) fenced = !fenced;
    else if (fenced || isPlain) readLine(text, start, end, fenced ? "pasted" : "prose", sentences);
    else if (endOf(ITEM, text, start)) readLine(text, ITEM.lastIndex, end, "item", sentences);
    else if (endOf(HEADING, text, start)) readLine(text, start, end, "heading", sentences);
    else readLine(text, start, end, endOf(PASTED, text, start) ? "pasted" : "prose", sentences);
  }
  return sentences;
}

function readLine(text: string, start: number, end: number, kind: LineKind, sentences: Sentence[]): void {
  let words: number[] = [];
  let startsLine = true;
  let quoted = false;
  let signs = 0;
  const first = sentences.length;
  let index = start;
  while (index < end) {
    const afterPlainWords = readPlainWords(text, index, end, words);
    if (afterPlainWords >= end) break;
    index = afterPlainWords;
    const code = foldedAt(text, index);
    if (isLetter(code) || isDigit(code)) {
      index = readWord(text, index, words);
      continue;
    }
    index++;
    if (code === SPACE) continue;
    if (standsAlone(code)) words.push(hashEnd(hashStep(HASH_START, code)));
    else if (isCodeSign(code)) signs++;
    else if (code === BACKTICK) {
      const close = text.indexOf("`", index);
      if (close < 0 || close > end) continue;
      if (close > index) words.push(CODE);
      index = close + 1;
    } else if (code === QUOTATION_MARK) {
      quoted = !quoted;
      if (quoted) words.push(QUOTE);
    } else if (code === COLON_MARK) words.push(COLON);
    else if (isPause(code, foldedAt(text, index))) words.push(COMMA);
    else if (isStop(code) && words.length > 0 && !quoted) {
      let asks = code === QUESTION_MARK;
      while (isStop(foldedAt(text, index))) asks = foldedAt(text, index++) === QUESTION_MARK || asks;
      sentences.push({ words, kind, asks, startsLine });
      words = [];
      startsLine = false;
    }
  }
  if (words.length > 0) sentences.push({ words, kind, asks: false, startsLine });
  // A line that is thick with brackets is code, fenced or not.
  if (kind === "prose" && signs > 1 && signs * 14 > end - start) {
    for (const sentence of sentences.slice(first)) sentence.kind = "pasted";
  }
}

/** The fast path: adds words of a to z that a space follows, and gives the index of the first other thing. */
function readPlainWords(text: string, start: number, end: number, words: number[]): number {
  let wordStart = start;
  let hash = HASH_START;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code >= 97 && code <= 122) hash = hashStep(hash, code);
    else if (code !== 32) break;
    else {
      if (index > wordStart) words.push(hashEnd(hash));
      wordStart = index + 1;
      hash = HASH_START;
    }
  }
  return wordStart;
}

const isPause = (code: number, next: number): boolean =>
  code === COMMA_MARK || code === SEMICOLON || (code === DASH && next === SPACE);

const isStop = (code: number): boolean =>
  code === FULL_STOP || code === QUESTION_MARK || code === EXCLAMATION || code === CHINESE_STOP;

const joinsName = (code: number): boolean =>
  code === FULL_STOP || code === SLASH || code === UNDERSCORE || code === EQUALS;

/** Adds the word at `start`, with a path, identifier or number masked, and gives the index after it. */
function readWord(text: string, start: number, words: number[]): number {
  let hash = HASH_START;
  let letters = 0;
  let digits = 0;
  let joined = false;
  let afterLowerCase = false;
  let index = start;
  for (; ; index++) {
    const code = foldedAt(text, index);
    if (isLetter(code)) {
      const isLowerCase = code === text.charCodeAt(index);
      if (afterLowerCase && !isLowerCase) joined = true;
      afterLowerCase = isLowerCase;
      letters++;
      hash = hashStep(hash, code);
    } else if (isDigit(code)) digits++;
    else {
      const next = foldedAt(text, index + 1);
      const isScheme = next === SLASH && (code === COLON_MARK || code === SLASH);
      if (isScheme || (joinsName(code) && (isLetter(next) || isDigit(next)))) joined = true;
      else if (code !== APOSTROPHE || !isLetter(next)) break;
    }
  }
  if (letters === 0) words.push(NUMBER);
  else if (!joined && digits === 0) words.push(hashEnd(hash));
  else words.push(text.endsWith("Error", index) || text.endsWith("Exception", index) ? ERROR_NAME : CODE);
  return index;
}
