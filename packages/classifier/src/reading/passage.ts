// From the encoder's tokens to what a network reads. Trained weights are tied to every detail of this, which is why
// it does not build on @pcse/text.
import { type Tokens, tokenize } from "@pcse/encoder";

/** What is true of a token, as bits. */
export const Mark = { asks: 1, item: 2, pasted: 4, quoted: 8, shouted: 16, heading: 32, focus: 64 } as const;
export const MARK_BITS = 7;

/** A stretch of text, with one token in place of each path or piece of inline code, and no emphasis. */
export interface Passage {
  ids: number[];
  marks: number[];
  /** The number of each token's sentence, from 0. */
  sentences: number[];
}

const SIGNS = {
  line: "\n",
  stop: ".",
  question: "?",
  exclamation: "!",
  tick: "`",
  star: "*",
  dash: "-",
  hash: "#",
  quote: '"',
  slash: "/",
  backslash: "\\",
  underscore: "_",
  equals: "=",
  close: ")",
  comma: ",",
  angle: ">",
  bar: "|",
  brace: "{",
  number: "2",
};
type Signs = Record<keyof typeof SIGNS, number>;

let known: Signs | undefined;

function signs(): Signs {
  known ??= Object.fromEntries(
    Object.entries(SIGNS).map(([name, sign]) => [name, tokenize(sign).ids[0]]),
  ) as Signs;
  return known;
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isCapital = (code: number): boolean => code >= 65 && code <= 90;
const isAlphanumeric = (code: number): boolean =>
  isDigit(code) || isCapital(code) || (code >= 97 && code <= 122);

class Reader {
  readonly passage: Passage = { ids: [], marks: [], sentences: [] };
  readonly #signs = signs();
  readonly #text: string;
  readonly #tokens: Tokens;
  readonly #keepsQuoted: boolean;
  #sentence = 0;
  #sentenceStart = 0;

  constructor(text: string, tokens: Tokens, keepsQuoted: boolean) {
    this.#keepsQuoted = keepsQuoted;
    this.#text = text;
    this.#tokens = tokens;
  }

  /** The first character of a token. */
  #code(at: number): number {
    return this.#text.charCodeAt(this.#tokens.starts[at] ?? -1);
  }

  #touchesNext(at: number): boolean {
    return this.#tokens.ends[at] === this.#tokens.starts[at + 1];
  }

  #add(id: number, marks: number): void {
    this.passage.ids.push(id);
    this.passage.marks.push(marks);
    this.passage.sentences.push(this.#sentence);
  }

  #endSentence(asks: boolean): void {
    const { marks } = this.passage;
    if (this.#sentenceStart === marks.length) return;
    for (let at = this.#sentenceStart; asks && at < marks.length; at++) {
      marks[at] = (marks[at] as number) | Mark.asks;
    }
    this.#sentenceStart = marks.length;
    this.#sentence++;
  }

  /** The last token of the path or identifier that starts at `start`, or `start` if none does. */
  #endOfName(start: number, end: number): number {
    const { stop, slash, backslash, underscore, equals } = this.#signs;
    let last = start;
    for (let at = start; at + 2 < end && this.#touchesNext(at) && this.#touchesNext(at + 1); at += 2) {
      const id = this.#tokens.ids[at + 1];
      const joins = id === stop || id === slash || id === backslash || id === underscore || id === equals;
      if (!joins || !isAlphanumeric(this.#code(at + 2))) break;
      last = at + 2;
    }
    return last;
  }

  /** Where a line's words start, after its bullet or its number. */
  #afterBullet(start: number): number {
    const { dash, star, stop, close, comma } = this.#signs;
    const { ids, starts, ends } = this.#tokens;
    if ((ids[start] === dash || ids[start] === star) && !this.#touchesNext(start)) return start + 1;
    let at = start;
    while (ids[at] === star) at++;
    const isLabel = (ends[at] ?? 0) - (starts[at] ?? 0) === 1 && isAlphanumeric(this.#code(at));
    const next = ids[at + 1];
    return isLabel && (next === stop || next === close || (next === comma && isDigit(this.#code(at))))
      ? at + 2
      : start;
  }

  #readWords(start: number, end: number, lineMarks: number): void {
    const { tick, star, hash, quote, stop, question, exclamation, slash, number } = this.#signs;
    const { ids, starts, ends } = this.#tokens;
    let marks = lineMarks;
    for (let at = start; at < end; at++) {
      const id = ids[at] as number;
      if (id === star || id === hash || (at > start && id === ids[at - 1] && id !== question)) continue;
      const code = this.#code(at);
      if (id === tick || (id === quote && !this.#keepsQuoted)) {
        let close = at + 1;
        while (close < end && ids[close] !== id) close++;
        if (close < end) at = close;
        this.#add(id, marks);
      } else if (isAlphanumeric(code)) {
        const last = this.#endOfName(at, end);
        const isShouted =
          isCapital(code) &&
          (ends[at] as number) - (starts[at] as number) > 1 &&
          isCapital(this.#text.charCodeAt((ends[at] as number) - 1));
        if (isDigit(code)) this.#add(number, marks);
        else this.#add(last > at ? slash : id, isShouted ? marks | Mark.shouted : marks);
        at = last;
      } else {
        if (id === quote) marks ^= Mark.quoted;
        this.#add(id, marks);
        const isStop = id === stop || id === question || id === exclamation;
        if (isStop && (marks & Mark.quoted) === 0) this.#endSentence(id === question);
      }
    }
  }

  #readLine(start: number, end: number, isFenced: boolean): void {
    const { hash, angle, bar, dash, number, line } = this.#signs;
    const first = this.#tokens.ids[start];
    const before = this.passage.ids.length;
    const words = isFenced ? start : Math.min(end, this.#afterBullet(start));
    let marks = first === hash ? Mark.heading : words > start ? Mark.item : 0;
    if (isFenced || first === angle || first === bar) marks = Mark.pasted;
    if (words > start) this.#add(words === start + 1 ? dash : number, marks);
    this.#readWords(words, end, marks);
    if (this.passage.ids.length === before) return;
    this.#endSentence(false);
    // The line break belongs to the sentence that it follows.
    this.#sentence--;
    this.#add(line, marks | ((this.passage.marks.at(-1) as number) & Mark.asks));
    this.#endSentence(false);
  }

  read(startsFenced: boolean): Passage {
    const { line, tick, brace, bar } = this.#signs;
    const { ids } = this.#tokens;
    let isFenced = startsFenced;
    for (let start = 0, end = 0; start < ids.length; start = end + 1) {
      end = ids.indexOf(line, start);
      if (end < 0) end = ids.length;
      const isFence = ids[start] === tick && ids[start + 1] === tick && ids[start + 2] === tick;
      if (isFence) isFenced = !isFenced;
      if (isFence || (!this.#keepsQuoted && (isFenced || ids[start] === bar))) {
        if (this.passage.ids.at(-1) !== brace) this.#add(brace, Mark.pasted);
        this.#sentenceStart = this.passage.ids.length;
      } else this.#readLine(start, end, isFenced);
    }
    return this.passage;
  }
}

/** Reads `text` from `start` up to `end`. Without `keepsQuoted`, a quotation, a table or a block of code is one token. */
export function readPassage(text: string, start: number, end: number, keepsQuoted: boolean): Passage {
  const from = Math.max(0, start);
  const startsFenced = from > 0 && text.slice(from, end).split("```").length % 2 === 0;
  return new Reader(text, tokenize(text, from, end), keepsQuoted).read(startsFenced);
}

export const emptyPassage = (): Passage => ({ ids: [], marks: [], sentences: [] });

/** Adds the tokens of `from`, from `start` up to `end`, to `to`, with `mark` beside their own marks. */
export function append(to: Passage, from: Passage, start: number, end: number, mark = 0): Passage {
  for (let at = Math.max(0, start); at < end && at < from.ids.length; at++) {
    to.ids.push(from.ids[at] as number);
    to.marks.push((from.marks[at] as number) | mark);
    to.sentences.push(from.sentences[at] as number);
  }
  return to;
}

export function countMarked({ marks }: Passage, mark: number): number {
  let count = 0;
  for (const each of marks) if (each & mark) count++;
  return count;
}
