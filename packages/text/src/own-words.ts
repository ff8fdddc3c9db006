import { findPastedLines } from "./pasted/lines.ts";
import { blankRegions } from "./pasted/regions.ts";

/**
 * The text with all that the person did not write turned to spaces: code, logs, stack traces, diffs, terminal
 * output, quotations, review bots' comments, tools' templates and PCSE's briefing. Offsets and line feeds are kept.
 */
export function ownWords(text: string): string {
  const rest = blankRegions(text);
  const lines = rest.split("\n");
  const pasted = findPastedLines(lines);
  if (!pasted.includes(true)) return rest;
  return lines.map((line, index) => (pasted[index] ? " ".repeat(line.length) : line)).join("\n");
}
