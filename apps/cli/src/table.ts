import { stripControls } from "@pcse/text";
import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";

/** Text from a person's files, as one line that cannot drive the terminal. */
export const plain = (text: string): string => stripControls(text).replace(/\s+/g, " ");

export const screenWidth = (): number => Math.min(Math.max(process.stdout.columns || 100, 60), 120);

/** Breaks each line between words to fit the terminal, and keeps its indent. In a pipe it changes nothing. */
export function fitted(text: string): string {
  const { isTTY, columns } = process.stdout;
  if (!isTTY || !columns) return text;
  return text.replace(/^( *)(.+)$/gm, (line: string, indent: string, words: string) =>
    stringWidth(line) <= columns ? line : wrapAnsi(words, columns - indent.length).replace(/^/gm, indent),
  );
}

/** Cuts to a number of terminal columns, in which a Chinese character takes two. */
export function clip(text: string, columns: number): string {
  if (stringWidth(text) <= columns) return text;
  let kept = "";
  let used = 1;
  for (const character of text) {
    used += stringWidth(character);
    if (used > columns) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** Lines of aligned cells. `align` has an `r` for each column that is set to the right. */
export function table(rows: string[][], align = ""): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const pad = (cell: string, column: number): string => {
    const gap = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return align[column] === "r" ? gap + cell : cell + gap;
  };
  return rows.map((row) =>
    row
      .map(pad)
      .filter((_, column) => widths[column])
      .join("  ")
      .trimEnd(),
  );
}
