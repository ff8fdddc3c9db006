import { countOf, ENGLISH, NOT_ENGLISH } from "./cues.ts";

const BEYOND_ASCII = /[^ -~]/;

/** A message with no sign either way, such as "commit", counts as English. */
export function isEnglish(words: readonly string[]): boolean {
  const foreign = countOf(NOT_ENGLISH, words) + words.filter((word) => BEYOND_ASCII.test(word)).length;
  return foreign < 2 || foreign <= countOf(ENGLISH, words);
}
