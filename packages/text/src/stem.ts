import { stemmer } from "stemmer";

const ENGLISH_WORD = /^[a-z]{3,40}(?:'s)?$/;
/** Most words come up again and again, and a look-up costs far less than stemming. */
const stems = new Map<string, string>();
const MOST_REMEMBERED = 20_000;

/** Porter's stem of a lower-case English word, by which "fix" meets "fixed". Any other word stays as it is. */
export function stem(word: string): string {
  const known = stems.get(word);
  if (known !== undefined) return known;
  if (!ENGLISH_WORD.test(word)) return word;
  const root = stemmer(word.replace("'s", ""));
  if (stems.size < MOST_REMEMBERED) stems.set(word, root);
  return root;
}
