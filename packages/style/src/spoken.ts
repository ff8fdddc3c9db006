import { type Turn, words } from "@pcse/text";
import { ADDRESS, countOf, namesCode } from "./cues.ts";
import { isEnglish } from "./language.ts";

/** A message of more lines than this may hold output that nothing marks as pasted. */
const MOST_PLAIN_LINES = 2;

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim() !== "");

/** The first stretch of a turn that is in the person's own voice. It is empty for a bare paste. */
export function spokenPart({ text, prose }: Turn): string {
  if (linesOf(text).length <= MOST_PLAIN_LINES) return prose;
  const lines = linesOf(prose);
  // Once output has begun, a plain line is more likely its next line than the person's.
  const start = isOutput(lines[0] ?? "") ? lines.findIndex(isSpoken) : 0;
  if (start < 0) return "";
  const end = lines.findIndex((line, index) => index > start && isOutput(line));
  const stretch = lines.slice(start, end < 0 ? undefined : end);
  return stretch.some(isSpoken) ? stretch.join("\n") : "";
}

const isOutput = (line: string): boolean => namesCode(line) && !isSpoken(line);

function isSpoken(line: string): boolean {
  const said = words(line);
  return countOf(ADDRESS, said) > 0 || line.trimEnd().endsWith("?") || !isEnglish(said);
}
