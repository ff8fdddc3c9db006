import { YOU_KEEP } from "./lead-in.ts";
import { FUNCTION_WORDS, GENERIC_WORDS, NEGATIONS, PRACTICE_WORDS, SYNONYMS } from "./lexicon.ts";
import { lower } from "./lower.ts";

/** A word that carries a subject. */
export interface Token {
  stem: string;
  class: "generic" | "practice" | "specific";
  /** It is ruled out, as after "never" or "instead of". */
  negated: boolean;
  /** It is what the person picks, as after "use" or "instead of". */
  chosen: boolean;
  /** It tells how, as after "with" or "using". */
  manner: boolean;
  /** It directly follows the token before it. */
  joined: boolean;
}

const CHOOSING = new Set(["use", "using", "prefer", "follow", "with", "via", "用", "使用", "采用"]);
const TELLING_HOW = new Set(["with", "using", "via", "citing", "referencing"]);
const CONTRASTING = new Set(["instead", "rather", "not", "而不是", "不是"]);
/** After one of these, an earlier "not" no longer applies. */
const TURNING = new Set(["but", "unless", "until", "use", "always", "just", "only", ",", "，", "用", "要"]);
const ARTICLES = new Set(["a", "an", "the", "our", "my", "your", "of", "than"]);

const SPELLED_OUT = new Map(["tdd", "test-driven", "test-first"].map((word) => [word, ["test", "first"]]));

const WORD = /[a-z0-9\u00c0-\u024f]+(?:['._/+#-][a-z0-9]+)*|[\u3400-\u9fff]+|&&|[,，]/g;
/** How an editor writes the name of a file or an agent that was picked from a list. */
const MENTION = /@"[^"]*"/g;
/** In "migrations must never be edited" and "迁移文件不要动", what is ruled out comes before the negation. */
const SUBJECT_RULED_OUT =
  /^[\w -]+ (?:(?:must|should)(?: not| never|n't)|are never to) be (?:edited|touched|modified|changed|deleted|removed)\b|^[^，,]+(?:不要|不能|不许|不准|别)再?(?:修改|改|动|碰|删除|删)了?$/i;
const isChinese = (word: string): boolean => word >= "\u3400";

/** Crude, but the same on both sides of every comparison. */
export function stem(word: string): string {
  if (word.length < 4 || isChinese(word)) return word;
  const singular = word.replace(/'s$|(?<![su])s$/, "").replace(/ie$/, "y");
  const bare = singular.length > 5 ? singular.replace(/(?:ing|ed|ly)$/, "") : singular;
  return bare.replace(/e$|(?<=..([a-z]))\1$/, "");
}

const FUNCTION = new Set(FUNCTION_WORDS);
const NEGATING = new Set(NEGATIONS);
const GENERIC = new Set(GENERIC_WORDS.map(stem));
const PRACTICE = new Set(PRACTICE_WORDS.map(stem));
const CANONICAL = new Map(
  SYNONYMS.flatMap((line) => line.map((word) => [stem(word), stem(line[0] as string)] as const)),
);
const PAIR_OPENERS = new Set(
  SYNONYMS.flat().flatMap((word) => (word.includes("_") ? word.split("_", 1) : [])),
);
const CHINESE_WORDS = new Set([...FUNCTION, ...NEGATING, ...CANONICAL.keys()].filter(isChinese));
const LONGEST_CHINESE_WORD = 5;

/** Takes the longest known word at each place, and cuts what lies between into pairs of characters. */
function segment(run: string): string[] {
  const words: string[] = [];
  let unknown = "";
  const flush = (): void => {
    if (unknown.length === 1) words.push(unknown);
    for (let at = 0; at + 1 < unknown.length; at += 2) words.push(unknown.slice(at, at + 2));
    if (unknown.length > 2 && unknown.length % 2 === 1) words.push(unknown.slice(-2));
    unknown = "";
  };
  for (let at = 0; at < run.length; ) {
    let length = Math.min(LONGEST_CHINESE_WORD, run.length - at);
    while (length > 0 && !CHINESE_WORDS.has(run.slice(at, at + length))) length--;
    if (length === 0) {
      unknown += run[at++];
      continue;
    }
    flush();
    words.push(run.slice(at, at + length));
    at += length;
  }
  flush();
  return words;
}

function classOf(root: string): Token["class"] {
  if (PRACTICE.has(root)) return "practice";
  return GENERIC.has(root) || (root.length === 1 && !isChinese(root)) || /^\d+$/.test(root)
    ? "generic"
    : "specific";
}

type Root = Pick<Token, "stem" | "class">;

/** Most words come up again and again, and stemming is the dearest step. */
const roots = new Map<string, Root>();
const MAX_REMEMBERED = 20_000;

function rootOf(word: string): Root {
  const known = roots.get(word);
  if (known) return known;
  const own = stem(word);
  const canonical = CANONICAL.get(own) ?? own;
  const root = { stem: canonical, class: classOf(canonical) };
  if (roots.size < MAX_REMEMBERED) roots.set(word, root);
  return root;
}

function wordsOf(clause: string): string[] {
  const words: string[] = [];
  const plain = lower(clause).replace(MENTION, "").replace(YOU_KEEP, "stop ").replaceAll("’", "'");
  for (const word of plain.match(WORD) ?? []) {
    const parts = isChinese(word) ? segment(word) : SPELLED_OUT.get(word);
    const pair = PAIR_OPENERS.has(words.at(-1) ?? "") && `${words.at(-1)}_${word}`;
    if (parts) words.push(...parts);
    else if (pair && CANONICAL.has(stem(pair))) words[words.length - 1] = pair;
    else words.push(word);
  }
  return words;
}

export function tokensOf(clause: string): Token[] {
  const words = wordsOf(clause);
  const tokens: Token[] = [];
  let negated = false;
  let chosen = false;
  let manner = false;
  let joined = false;
  for (const [at, word] of words.entries()) {
    manner ||= TELLING_HOW.has(word);
    if (NEGATING.has(word) || CONTRASTING.has(word)) {
      // "Don't forget" asks for what follows, and "never push without tests" for the tests.
      negated = words[at + 1] !== "forget" && !(word === "without" && negated);
      chosen = CONTRASTING.has(word) && tokens.length > 0;
      joined = false;
    } else if (FUNCTION.has(word) || TURNING.has(word)) {
      // In "don't use tabs", nothing has been ruled out yet when "use" comes.
      if (TURNING.has(word) && tokens.at(-1)?.negated) negated = false;
      if (!ARTICLES.has(word)) chosen = CHOOSING.has(word);
      joined = false;
    } else {
      const root = rootOf(word);
      tokens.push({ stem: root.stem, class: root.class, negated, chosen, manner, joined });
      chosen &&= root.class === "generic";
      joined = true;
    }
  }
  return SUBJECT_RULED_OUT.test(clause) ? tokens.map((token) => ({ ...token, negated: true })) : tokens;
}
