import type { Sentence } from "./sentences.ts";

export interface Clause extends Sentence {
  /** The marks and conjunctions between it and the clause before, such as ", but ". Empty for the first. */
  joint: string;
}

const CONJUNCTION = "(?:and|but|then|so|though|because)";
const MARK = "[,;:](?=\\s)|[，；：]|\\.{2,}|…|\\s[-–]{1,3}(?=\\s)|—";
const JOINT = new RegExp(`(?:${MARK}|\\s(?=${CONJUNCTION}\\s))\\s*(?:${CONJUNCTION}\\s+)*`, "gi");

/** Cuts a sentence at its inner marks and its conjunctions. Offsets are within the sentence. */
export function clauses(sentence: string): Clause[] {
  const found: Clause[] = [];
  let start = 0;
  const closeAt = (end: number): void => {
    const text = sentence.slice(start, end).trimEnd();
    const joint = sentence.slice(found.at(-1)?.end ?? start, start);
    if (text) found.push({ text, start, end: start + text.length, joint });
  };
  for (const { index, 0: joint } of sentence.matchAll(JOINT)) {
    closeAt(index);
    start = index + joint.length;
  }
  closeAt(sentence.length);
  return found;
}
