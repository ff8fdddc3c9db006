import type { Lookahead } from "../bytes/stream.ts";
import { DIVISIBLE_LIST } from "./document-splitter.ts";
import { Flaw, parseRecord } from "./parse.ts";
import { afterBlanks, beforeBlanks, NEWLINE, OPEN_LIST, OPEN_OBJECT } from "./syntax.ts";

/** How a file's records are laid out. A `large document` is not held in memory at once. */
export type Layout = "blank" | "lines" | "document" | "large document" | "other";

const USUAL_LOOK_BYTES = 64 * 1024;
const LONGEST_LOOK_BYTES = 8 * 2 ** 20;
const LINES_TO_TRY = 20;
const GOES_ON = Buffer.from("[{,:");

export async function layoutOf(bytes: Lookahead): Promise<Layout> {
  if (startsWithRecordLine(await bytes.peek(USUAL_LOOK_BYTES))) return "lines";
  const head = await bytes.peek(LONGEST_LOOK_BYTES);
  const lines = firstLines(head);
  const [first, second] = lines;
  if (!first) return bytes.ended ? "blank" : "lines";
  const document = bytes.ended ? "document" : "large document";
  if (!second) {
    if (first[0] === OPEN_LIST) return document;
    if (first[0] !== OPEN_OBJECT) return "other";
    return !bytes.ended && DIVISIBLE_LIST.test(head.toString("latin1")) ? document : "lines";
  }
  // Two whole values with no comma between them cannot be parts of one document.
  const whole = lines.map(isWholeRecord);
  if (whole[0] || whole.some((isWhole, index) => isWhole && whole[index + 1])) return "lines";
  if (!opensRecord(first)) return whole.includes(true) ? "lines" : "other";
  return whole[1] && !GOES_ON.includes(first.at(-1) ?? 0) ? "lines" : document;
}

const opensRecord = (line: Buffer): boolean => line[0] === OPEN_OBJECT || line[0] === OPEN_LIST;

const isWholeRecord = (line: Buffer): boolean => opensRecord(line) && !(parseRecord(line) instanceof Flaw);

function startsWithRecordLine(head: Buffer): boolean {
  const end = head.indexOf(NEWLINE);
  return head[0] === OPEN_OBJECT && end !== -1 && isWholeRecord(head.subarray(0, end));
}

/** Trimmed, and without the blank ones. */
function firstLines(head: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  let start = afterBlanks(head, 0, head.length);
  while (start < head.length && lines.length < LINES_TO_TRY) {
    const newline = head.indexOf(NEWLINE, start);
    const end = newline === -1 ? head.length : newline;
    lines.push(head.subarray(start, beforeBlanks(head, start, end)));
    start = afterBlanks(head, end, head.length);
  }
  return lines;
}
