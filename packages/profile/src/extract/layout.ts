import type { Sentence, Turn } from "@pcse/text";

const LONG_FORM = { lines: 8, length: 600 };
const LIST_ITEM = /^\s*(?:[-*•] |\d{1,2}[.)、])/;
const LINE_WITH_TEXT = /\S.*/g;

/** Whether a turn is laid out as a document, whose "always" and whose bullets are more likely a plan's than the person's. */
export function isLongForm({ prose }: Turn): boolean {
  if (prose.length < LONG_FORM.length) return false;
  const lines = prose.match(LINE_WITH_TEXT) ?? [];
  return lines.length >= LONG_FORM.lines && lines.join("").replace(/ +/g, " ").length >= LONG_FORM.length;
}

/** Whether a sentence stands on a line that opens with a bullet or a number. */
export function isInList({ start }: Sentence, { prose }: Turn): boolean {
  const line = prose.lastIndexOf("\n", start) + 1;
  return LIST_ITEM.test(prose.slice(line, line + 12));
}
