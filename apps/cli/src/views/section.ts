import { fitted } from "../table.ts";
import { color } from "../terminal.ts";

/** A title with indented lines under it, or nothing where there are none. */
export function section(title: string, aside: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return [color.bold(title) + (aside && color.dim(` (${aside})`)), ...lines.map((line) => `  ${line}`)];
}

export const screenOf = (sections: string[][]): string =>
  sections
    .filter((lines) => lines.length > 0)
    .map((lines) => fitted(lines.join("\n")))
    .join("\n\n");

/** Enough digits to tell two hashes apart by eye. JSON has them all. */
export const shortHash = (hash: string): string => hash.slice(0, 8);
