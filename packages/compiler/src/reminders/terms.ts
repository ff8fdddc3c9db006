import { stem, words } from "@pcse/text";
import { OCCASIONS } from "./lexicon.ts";

/** No word has this mark, so an occasion's term cannot be taken for a stem. */
const OCCASION_MARK = "#";
const LONGEST_NAME = 6;
const WORDS_BEFORE = 4;
const CLAUSE_END = /[,;:!?()\n，。；：！？、]|\.(?!\w)| - /;
/** An address, and the folders of a path: the name at a path's end is all that it is about. */
const PLACES = /https?:\/\/\S+|(?<!\S)(?:[@~.'"`(]|\w:)\S*[\\/]|(?<!\S)\S*[\\/](?=[\w-]+\.\w)/g;

export interface Term {
  /** A stem, a pair of Chinese or Japanese characters, or an occasion. */
  key: string;
  /** The last word of it, as written. */
  word: string;
  /** The last few words of its clause that come before it. */
  before: string[];
}

export const occasionKey = (name: string): string => `${OCCASION_MARK}${name}`;
export const isOccasion = (key: string): boolean => key.startsWith(OCCASION_MARK);

/** A run of words that must come whole and in order. The spaces at its ends keep it from matching inside a word. */
export function phraseKey(text: string): string | undefined {
  const stems = words(text).map(stem);
  return stems.length === 0 ? undefined : ` ${stems.join(" ")} `;
}
export const isPhrase = (key: string): boolean => key.startsWith(" ");

const namesByOpening = new Map<string, Map<string, string>>();

/** The occasions' keys by the stems of their names, for names that start like a word. Stemming them all is too slow. */
function namesLike(word: string): Map<string, string> {
  const opening = word.slice(0, 2);
  let names = namesByOpening.get(opening);
  if (!names) {
    names = new Map();
    for (const line of OCCASIONS.filter((each) => each.includes(opening))) {
      const phrases = line.split(", ");
      for (const phrase of phrases.filter((each) => each.startsWith(opening))) {
        names.set(words(phrase).map(stem).join(" "), occasionKey(phrases[0] ?? ""));
      }
    }
    namesByOpening.set(opening, names);
  }
  return names;
}

/** Chinese and Japanese come a character at a time, and one alone says little. */
const isCharacter = (word: string | undefined): boolean =>
  word?.length === 1 && word >= "\u3040" && word < "\uac00";

/** How long a text of these terms is. Pairs of characters overlap, so about every other one is a word. */
export const lengthOf = (keys: Iterable<string>): number =>
  [...keys].reduce((sum, key) => sum + (isCharacter(key[0]) ? 0.5 : 1), 0);

/** The terms of a text, in order. */
export function termsOf(text: string): Term[] {
  return text.replace(PLACES, " ").split(CLAUSE_END).flatMap(termsOfClause);
}

function termsOfClause(clause: string): Term[] {
  const written = words(clause);
  const stems = written.map(stem);
  const found: Term[] = [];
  for (let at = 0; at < stems.length; ) {
    const first = stems[at] as string;
    const keys = namesLike(first);
    let length = keys.size > 0 ? Math.min(LONGEST_NAME, stems.length - at) : 0;
    const occasion = (): string | undefined => keys.get(stems.slice(at, at + length).join(" "));
    while (length > 0 && !occasion()) length--;
    const pair = isCharacter(stems[at + 1]) ? `${first}${stems[at + 1]}` : undefined;
    const key = length > 0 ? occasion() : isCharacter(first) ? pair : first;
    const before = written.slice(Math.max(0, at - WORDS_BEFORE), at);
    at += length || 1;
    if (key) found.push({ key, word: written[at - 1] as string, before });
  }
  return found;
}
