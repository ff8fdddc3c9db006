// One pass from text to tokens. Characters are classed by the table, since Unicode data changes between engines.
import { type Table, table } from "./table.ts";

const LETTER = 1;
const CAPITAL = 2;
const DIGIT = 3;
/** Of a script in which spaces do not mark off every word: Han, kana, Hangul and Thai. */
const UNSPACED = 4;
const SIGN = 5;
const APOSTROPHE = 6;
/** An accent that stands by itself, or a character that has no width. */
const SILENT = 7;

const LONGEST_WORD = 32;
const LONGEST_UNSPACED_WORD = 6;
/** A shorter part of an unknown word is more likely chance than its stem. */
const SHORTEST_PART = 4;
const HASH_START = 0x811c9dc5 | 0;
const NONE = -1;

/** A text's tokens, with the offset at which each starts and ends. */
export interface Tokens {
  ids: number[];
  starts: number[];
  ends: number[];
}

const { charCodeAt } = String.prototype;
/** The engine has many kinds of string, and would look the method up anew for each character. */
const codeAt = (text: string, at: number): number => charCodeAt.call(text, at);

/** FNV-1a. */
const hashStep = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
const mix = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);

function find({ buckets, checks }: Table, hash: number): number {
  const key = mix(hash);
  const end = buckets[(key >>> 16) + 1] as number;
  for (let token = buckets[key >>> 16] as number; token < end; token++) {
    if (checks[token] === (key & 0xffff)) return token;
  }
  return NONE;
}

const unknownToken = ({ known, unknown }: Table, hash: number): number =>
  known + ((mix(hash) >>> 8) % unknown);

/** Adds a token, and returns its end. */
function add(tokens: Tokens, id: number, start: number, end: number): number {
  tokens.ids.push(id);
  tokens.starts.push(start);
  tokens.ends.push(end);
  return end;
}

/** Adds the longest known word that starts at `start` and has `shortest` characters, and returns its end. */
function addLongest(tokens: Tokens, text: string, start: number, limit: number, shortest: number): number {
  const words = table();
  const { folded } = words;
  let hash = HASH_START;
  let token = NONE;
  let end = start;
  for (let at = start; at < limit; at++) {
    hash = hashStep(hash, folded[codeAt(text, at)] as number);
    const found = at - start + 1 >= shortest ? find(words, hash) : NONE;
    if (found === NONE) continue;
    token = found;
    end = at + 1;
  }
  return token === NONE ? start : add(tokens, token, start, end);
}

/** An unknown word is read as the known ones that it starts with, such as its stem or the parts of a compound. */
function addUnknown(tokens: Tokens, text: string, start: number, end: number, hash: number): void {
  let at = start;
  for (let before = NONE; at > before && end - start <= LONGEST_WORD; ) {
    before = at;
    at = addLongest(tokens, text, at, end, SHORTEST_PART);
  }
  if (at === start || end - at >= SHORTEST_PART) add(tokens, unknownToken(table(), hash), at, end);
}

/** Whether the apostrophe at `at` is inside one word, as in "don't" and "we've", and not as in "l'erreur". */
function isContraction({ kinds }: Table, text: string, at: number, limit: number): boolean {
  let end = at + 1;
  for (; end < limit && end < at + 4; end++) {
    const kind = kinds[codeAt(text, end)];
    if (kind !== LETTER && kind !== CAPITAL) break;
  }
  return end === at + 2 || end === at + 3;
}

function addWord(tokens: Tokens, words: Table, text: string, start: number, limit: number): number {
  const { kinds, folded } = words;
  let hash = HASH_START;
  let end = start;
  for (; end < limit; end++) {
    const code = codeAt(text, end);
    const kind = kinds[code];
    if (kind === LETTER || kind === CAPITAL) hash = hashStep(hash, folded[code] as number);
    else if (kind !== SILENT && !(kind === APOSTROPHE && isContraction(words, text, end, limit))) break;
  }
  const token = find(words, hash);
  if (token === NONE) addUnknown(tokens, text, start, end, hash);
  else add(tokens, token, start, end);
  return end;
}

function addNumber(tokens: Tokens, words: Table, text: string, start: number, limit: number): number {
  let hash = HASH_START;
  let end = start;
  for (; end < limit && words.kinds[codeAt(text, end)] === DIGIT; end++) {
    hash = hashStep(hash, words.folded[codeAt(text, end)] as number);
  }
  const token = find(words, hash);
  return add(tokens, token === NONE ? unknownToken(words, hash) : token, start, end);
}

/**
 * The words, numbers and signs of `text` from `start` up to `end`. Case, accents and the kind of quotation mark make
 * no difference. A line break is a token; other white space is not.
 */
export function tokenize(text: string, start = 0, end = text.length): Tokens {
  const words = table();
  const tokens: Tokens = { ids: [], starts: [], ends: [] };
  const limit = Math.min(end, text.length);
  for (let at = Math.max(0, start); at < limit; ) {
    const kind = words.kinds[codeAt(text, at)];
    if (kind === LETTER || kind === CAPITAL) at = addWord(tokens, words, text, at, limit);
    else if (kind === DIGIT) at = addNumber(tokens, words, text, at, limit);
    else if (kind === UNSPACED || kind === SIGN || kind === APOSTROPHE) {
      const reach = kind === UNSPACED ? Math.min(limit, at + LONGEST_UNSPACED_WORD) : at + 1;
      at = Math.max(at + 1, addLongest(tokens, text, at, reach, 1));
    } else at++;
  }
  return tokens;
}
