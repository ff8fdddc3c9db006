export interface Sentence {
  /** Equal to `input.slice(start, end)`, with no white space at either end. */
  text: string;
  start: number;
  end: number;
}

const CLOSERS = "[\"')\\]*_”’）」』]{0,4}";
const LINE_END = "[\\n\\r\\u2028\\u2029]";
const CHINESE_END = `[。！？；][。！？!?]{0,8}${CLOSERS}`;
// Chinese is often typed with ASCII marks and no space after them.
const LATIN_END = `[.!?]${CLOSERS}(?=\\s|$)|[!?](?=[\\u4e00-\\u9fff])`;
const BOUNDARY = new RegExp(`${LINE_END}|${CHINESE_END}|${LATIN_END}`, "g");

const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|eg|ie|vs|cf|approx|incl|esp|mrs?|ms|dr|prof|fig)\.$/i;
const LONGEST_ABBREVIATION = 8;
const LIST_NUMBER = /^\s*(?:\d{1,3}|[a-z])\.$/;
const TRAILING_OFF = /(?:\.\.|\betc\.)$/;
const GOES_ON = /^ [a-z]/;

/** Splits English and Chinese at sentence marks and at line ends. */
export function sentences(text: string): Sentence[] {
  const found: Sentence[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    const rest = text.slice(start, end).trimStart();
    const trimmed = rest.trimEnd();
    const from = end - rest.length;
    if (trimmed) found.push({ text: trimmed, start: from, end: from + trimmed.length });
    start = end;
  };

  BOUNDARY.lastIndex = 0;
  for (let mark = BOUNDARY.exec(text); mark; mark = BOUNDARY.exec(text)) {
    const end = BOUNDARY.lastIndex;
    if (mark[0] !== "." || endsSentence(text, start, end)) closeAt(end);
  }
  closeAt(text.length);
  return found;
}

/** Whether the full stop before `end` closes the sentence that began at `start`. */
function endsSentence(text: string, start: number, end: number): boolean {
  const tail = text.slice(Math.max(start, end - LONGEST_ABBREVIATION), end);
  if (ABBREVIATION.test(tail)) return false;
  if (end - start <= LONGEST_ABBREVIATION && LIST_NUMBER.test(tail)) return false;
  return !(TRAILING_OFF.test(tail) && GOES_ON.test(text.slice(end, end + 2)));
}
