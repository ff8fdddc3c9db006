import type { Cue } from "./cue.ts";
import type { Grammar } from "./grammar.ts";

export interface Clause {
  text: string;
  /** In the sentence. */
  start: number;
  /** In order, placed within the clause, and none overlapping another. */
  cues: Cue[];
}

/** Cuts a sentence into clauses, though never through a cue. */
export function clausesOf(sentence: string, found: readonly Cue[], grammar: Grammar): Clause[] {
  const cues = withoutOverlaps(found);
  const clauses: Clause[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    const within = cues.filter((cue) => cue.start >= start && cue.start < end);
    const placed = within.map((cue) => ({ ...cue, start: cue.start - start, end: cue.end - start }));
    if (end > start) clauses.push({ text: sentence.slice(start, end), start, cues: placed });
  };
  for (const { index, 0: mark } of sentence.matchAll(grammar.clauseBreak)) {
    if (cues.some((cue) => cue.start < index + mark.length && index < cue.end)) continue;
    closeAt(index);
    start = index + mark.length;
  }
  closeAt(sentence.length);
  return clauses;
}

/** The configuration's keywords go before shipped phrases, and a longer phrase before one within it. */
function withoutOverlaps(cues: readonly Cue[]): Cue[] {
  const isKeyword = (cue: Cue): number => Number(cue.kind === "keyword");
  const isWeak = (cue: Cue): number =>
    Number(cue.kind === "quality" || cue.kind === "habit" || cue.kind === "concern");
  const kept: Cue[] = [];
  for (const cue of cues.toSorted(
    (a, b) => isKeyword(b) - isKeyword(a) || b.end - b.start - (a.end - a.start) || isWeak(a) - isWeak(b),
  )) {
    const clashes = (other: Cue): boolean =>
      other.start < cue.end && cue.start < other.end && !(isKeyword(cue) && other.code !== cue.code);
    if (!kept.some(clashes)) kept.push(cue);
  }
  return kept.sort((a, b) => a.start - b.start);
}

/** Part of a clause, with each cue in it as one `§`. */
export function around({ text, cues }: Clause, from = 0, to = text.length): string {
  let rest = "";
  let place = from;
  for (const cue of cues) {
    if (cue.start < place || cue.end > to) continue;
    rest += `${text.slice(place, cue.start)}§`;
    place = cue.end;
  }
  return rest + text.slice(place, to);
}
