import { BRIEFING_HEADING } from "./briefing.ts";

const FENCED = /```[\s\S]*?(?:```|$)/g;
const PASTED_LINE = /^[ \t]{0,16}(?:>|at \S+ \(|\$ |\d{4}-\d\d-\d\d[T ]\d\d:|[+-]{3} |@@ ).*/gm;
const BRIEFING = new RegExp(`${BRIEFING_HEADING}(?:\\r?\\n- .*){0,500}`, "g");

const blank = (text: string): string => text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));

/** The text with all that the person did not write turned to spaces. Offsets and line ends are kept. */
export function ownWords(text: string): string {
  return text.replace(FENCED, blank).replace(BRIEFING, blank).replace(PASTED_LINE, blank);
}
