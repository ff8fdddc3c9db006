import { isHeader } from "./headers.ts";

const OURS = /^<{7}(?: |$)/;
const BASE = /^\|{7}(?: |$)/;
const THEIRS = /^={7}\s*$/;
const END = /^>{7}(?: |$)/;

const turnsIn = (lines: readonly string[]): number => lines.filter(isHeader).length;

/**
 * A file that was saved on two branches may be committed with git's conflict markers. Of the two sides, the one
 * with more turns stays. A conflict with no turn in it, below the first, is someone's paste and is left as it is.
 */
export function withoutConflicts(lines: readonly string[]): readonly string[] {
  if (!lines.some((line) => OURS.test(line))) return lines;
  const firstTurn = lines.findIndex(isHeader);
  const stretches: (readonly string[])[] = [];
  let taken = 0;
  let marks: { ours: number; base?: number; theirs?: number } | undefined;
  for (const [index, line] of lines.entries()) {
    if (OURS.test(line)) marks = { ours: index };
    else if (marks && BASE.test(line)) marks.base ??= index;
    else if (marks && THEIRS.test(line)) marks.theirs ??= index;
    else if (marks?.theirs !== undefined && END.test(line)) {
      const ours = lines.slice(marks.ours + 1, marks.base ?? marks.theirs);
      const theirs = lines.slice(marks.theirs + 1, index);
      if (marks.ours < firstTurn || turnsIn(ours) + turnsIn(theirs) > 0) {
        const lead = turnsIn(ours) - turnsIn(theirs) || ours.length - theirs.length;
        stretches.push(lines.slice(taken, marks.ours), lead >= 0 ? ours : theirs);
        taken = index + 1;
      }
      marks = undefined;
    }
  }
  return [...stretches, lines.slice(taken)].flat();
}
