import { FUNCTION_WORDS, GENERIC_WORDS, NEGATIONS, PRACTICE_WORDS, SYNONYMS } from "./lexicon.ts";
import { lower } from "./patterns.ts";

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
const isChinese = (word: string): boolean => word >= "\u3400";

/** Crude, but the same on both sides of every comparison. */
export function stem(word: string): string {
  if (word.length < 4 || isChinese(word)) return word;
  const singular = word.replace(/'s$|(?<![su])s$/, "").replace(/ie$/, "y");
  const bare = singular.length > 5 ? singular.replace(/(?:ing|ed|ly)$/, "") : singular;
  return bare.replace(/e$|(?<=([a-z]))\1$/, "");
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
  return GENERIC.has(root) || root.length === 1 || /^\d+$/.test(root) ? "generic" : "specific";
}

export function tokensOf(clause: string): Token[] {
  const words = (
    lower(clause)
      .replace(/@"[^"]*"/g, "")
      .replaceAll("’", "'")
      .match(WORD) ?? []
  ).flatMap((word) => (isChinese(word) ? segment(word) : (SPELLED_OUT.get(word) ?? word)));
  const tokens: Token[] = [];
  let [negated, chosen, manner, joined, sinceNegation] = [false, false, false, false, 0];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as string;
    manner ||= TELLING_HOW.has(word);
    if (NEGATING.has(word) || CONTRASTING.has(word)) {
      // "Don't forget" asks for what follows, and "never push without tests" for the tests.
      negated = words[at + 1] !== "forget" && !(word === "without" && negated);
      [chosen, joined, sinceNegation] = [CONTRASTING.has(word) && tokens.length > 0, false, 0];
    } else if (FUNCTION.has(word) || TURNING.has(word)) {
      if (TURNING.has(word) && sinceNegation > 0) negated = false;
      if (!ARTICLES.has(word)) chosen = CHOOSING.has(word);
      joined = false;
    } else {
      const pair = PAIR_OPENERS.has(word) ? CANONICAL.get(stem(`${word}_${words[at + 1]}`)) : undefined;
      if (pair) at++;
      const own = stem(word);
      const root = pair ?? CANONICAL.get(own) ?? own;
      const token = { stem: root, class: classOf(root), negated, chosen, manner, joined };
      tokens.push(token);
      chosen &&= token.class === "generic";
      joined = true;
      sinceNegation++;
    }
  }
  return tokens;
}
