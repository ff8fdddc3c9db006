import { stem, words } from "@pcse/text";
import { FUNCTION_WORDS, GENERIC_WORDS, NEGATIONS, RIVALS, SYNONYMS } from "../identity/lexicon.ts";
import { wordList } from "../patterns.ts";

// The lists of ../identity cannot change, so what this reading adds to them stands here.

const MORE_SYNONYMS = [
  "first prior",
  "dependency dep",
  "write add create include",
  "check verify",
  "after 之后 后 完",
  "tdd test_driven test_first",
];
const MORE_FUNCTION_WORDS = `inside file files folder directory new don't_forget do_not_forget never_forget
  文件 目录 文件夹 个 们 一 可 你们 别忘了 别忘 不要忘记`;
const MORE_NEGATIONS =
  "nunca jamás não nicht nie niemals keine pas jamais не никогда нельзя ないで didn't isn't aren't refrain_from 切勿 不可";

/** A word or a set phrase, by what it does in an instruction. */
export interface Word {
  /** Equal for synonyms. */
  stem: string;
  role: "subject" | "function" | "negation" | "alternative" | "choice" | "article" | "restart";
}

const keyOf = (phrase: string): string => words(phrase).map(stem).join(" ");

const synonyms = new Map<string, Word>();
for (const [first = "", ...rest] of [...SYNONYMS, ...MORE_SYNONYMS.map(wordList)]) {
  for (const phrase of [first, ...rest]) synonyms.set(keyOf(phrase), { stem: keyOf(first), role: "subject" });
}

// A line of MORE_SYNONYMS may join two lines of SYNONYMS.
for (const [key, word] of synonyms) synonyms.set(key, synonyms.get(word.stem) ?? word);

/** Known as they are written, since the stem of a function word may be that of a subject. A later list wins. */
const grammar = new Map<string, Word>();
for (const [role, phrases] of [
  ["function", [...FUNCTION_WORDS, ...wordList(MORE_FUNCTION_WORDS)]],
  ["negation", [...NEGATIONS, ...wordList(MORE_NEGATIONS)]],
  ["alternative", wordList("instead_of rather_than 而不是 而非")],
  ["choice", wordList("use using prefer follow with via 用 使用 采用")],
  ["article", wordList("a an the our my your")],
  ["restart", wordList("unless until always just only")],
] as const) {
  for (const phrase of phrases) grammar.set(words(phrase).join(" "), { stem: phrase, role });
}
for (const phrase of ["after", "之 后", "后", "完"]) grammar.delete(phrase);

const LONGEST_PHRASE = 5;
const phraseOpeners = new Set(
  [...grammar.keys(), ...synonyms.keys()].flatMap((key) => (key.includes(" ") ? key.split(" ", 1) : [])),
);

/** The words of a text. At each place the longest known phrase is taken, which also finds Chinese words. */
export function wordsOf(text: string): Word[] {
  const written = words(text);
  const stems = written.map(stem);
  const found: Word[] = [];
  for (let at = 0; at < written.length; ) {
    const mayOpen = phraseOpeners.has(written[at] as string) || phraseOpeners.has(stems[at] as string);
    let length = mayOpen ? Math.min(LONGEST_PHRASE, written.length - at) : 1;
    const lookUp = (): Word | undefined =>
      grammar.get(written.slice(at, at + length).join(" ")) ??
      synonyms.get(stems.slice(at, at + length).join(" "));
    let word = lookUp();
    while (!word && length > 1) {
      length--;
      word = lookUp();
    }
    found.push(word ?? { stem: stems[at] as string, role: "subject" });
    at += length;
  }
  return found;
}

const rivalries = new Map(
  [...RIVALS, ["before", "after"], ["single", "double"]].flatMap((line) =>
    line.map((word) => [synonyms.get(keyOf(word))?.stem ?? keyOf(word), line.join()] as const),
  ),
);

/** The name of the choice, such as that of a package manager, in which a word is one option. */
export const rivalryOf = (wordStem: string): string | undefined => rivalries.get(wordStem);

const generic = new Set(GENERIC_WORDS.map(keyOf));

/** Whether a word turns up in any request, as "add" and "change" do. */
export const isGeneric = (wordStem: string): boolean => generic.has(wordStem);

const isHan = (word: string | undefined): boolean =>
  word?.length === 1 && word >= "\u3400" && word < "\ua000";

/** What a text is searched by: stems, and pairs of Chinese characters, since one alone says little. */
export function searchTerms(text: string): string[] {
  const stems = wordsOf(text).map((word) =>
    word.role === "subject" && !isGeneric(word.stem) ? word.stem : undefined,
  );
  return stems.flatMap((word, at) => {
    if (!isHan(word)) return word ?? [];
    return isHan(stems[at + 1]) ? `${word}${stems[at + 1]}` : [];
  });
}
