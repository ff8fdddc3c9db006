import { anyOf } from "../patterns.ts";

export interface Definition {
  term: string;
  meaning: string;
  /** The person set out to define it, so once is enough. */
  deliberate: boolean;
  start: number;
  end: number;
}

const QUOTED = `["“'‘\`「『][^"”'’\`」』\\n]{1,30}["”'’\`」』]`;
const WORDS = "[\\w-]{1,24}(?: [\\w-]{1,24}){0,2}?";
const TERM = `(?<term>${QUOTED}|${WORDS})`;
const MARKED_TERM = `(?<term>${QUOTED}|\\b[A-Z][A-Z0-9]{1,7}s?)`;
const CHINESE_TERM = `(?<term>${QUOTED}|[\\w\\u3400-\\u9fff-]{1,12}?)`;
/** What the person goes on to say, as in "…, I told you last week", is no part of a meaning. */
const ASIDE = ", (?:(?:as |like )?[Ii]|you|so|please|remember)\\b|，(?:我(?!们)|你|请|记住)";
const MEANING = `(?<meaning>(?:(?!${ASIDE})(?:[^;；。!！()\\n]|\\([^()\\n]{1,40}\\))){2,120})`;
const START = "(?<=^|[,:(，：] ?)";

const form = (source: string, deliberate: boolean, flags = "i"): [RegExp, boolean] => [
  new RegExp(source, flags),
  deliberate,
];

const FORMS = [
  form(
    `\\b(?:when(?:ever)?|if) (?:i|we) (?:say|write|type) ${TERM},? (?:(?:i|we) mean|(?:it|that) means) ${MEANING}`,
    true,
  ),
  form(`\\bby ${TERM},? (?:i|we) mean ${MEANING}`, true),
  form(
    `${START}${TERM} (?:stands for|is short(?:hand)? for|is (?:my|our) (?:word|name|term|shorthand) for|is what (?:i|we) call) ${MEANING}`,
    true,
  ),
  form(`\\b(?:i|we) call (?<meaning>(?:the|our|my) [^,;"“\\n]{2,60}?) (?<term>${QUOTED})`, true),
  form(`^(?<term>“[^”]{1,30}”)指(?!的是)${MEANING}`, true),
  form(`${START}${MARKED_TERM} (?:here )?(?:means|refers to) ${MEANING}`, true, ""),
  form(`${START}${MARKED_TERM} (?:=|is (?=our |my ))\\s?${MEANING}`, false, ""),
  form(`${START}${TERM} (?:means|refers to) ${MEANING}`, false),
  form(
    `我们?(?:说的?|所说的|提到的?) ?${CHINESE_TERM} ?(?:的时候|时)?，?(?:指的是|是指|就是指?|意思是) ?${MEANING}`,
    true,
  ),
  form(`${START}(?:这里的|所谓的?)?${CHINESE_TERM} ?(?:指的是|是指|的意思是) ?${MEANING}`, true),
  form(`${START}${CHINESE_TERM} ?是 ?(?<meaning>[^，。\\n]{2,40}?) ?的(?:简称|缩写)`, true),
  form(
    `我们?(?:把|管)(?<meaning>[^，。\\n]{2,40}?)(?:叫做|叫作|称为|简称为?|叫) ?(?<term>${QUOTED}|[\\w\\u3400-\\u9fff-]{1,12})`,
    true,
  ),
];

const MAY_DEFINE =
  /mean|stands for|short|refers to| call | = | is (?:my|our) |指|["”」』] ?就是|意思是|简称|缩写|叫|称为/i;

/** These point at something; they name nothing. */
const NO_TERM = new RegExp(
  `^${anyOf("this, that, it, which, what, they, these, those, so, and, but, also, i, you, we, no, yes, ok, if, by")}\\b|\\b(?:this|that|it|which)$|^(?:我|你|他|它|这|那|不$)`,
  "i",
);

export function findDefinition(sentence: string): Definition | undefined {
  if (!MAY_DEFINE.test(sentence) || /[?？]$|什么/.test(sentence)) return undefined;
  for (const [pattern, deliberate] of FORMS) {
    const match = pattern.exec(sentence);
    const { term = "", meaning = "" } = match?.groups ?? {};
    if (!match || NO_TERM.test(term)) continue;
    return {
      term: term.replace(/^["“'‘`「『]|,?["”'’`」』]$/g, ""),
      meaning: meaning.trim().replace(/\.$/, ""),
      deliberate,
      start: match.index,
      end: match.index + match[0].replace(/\.$/, "").length,
    };
  }
  return undefined;
}

/** The item's text: the term and its meaning, however the person phrased the definition. */
export function termText(quote: string): string {
  const definition = findDefinition(quote);
  if (!definition) return quote;
  const { term, meaning } = definition;
  return /[\u3400-\u9fff]/.test(meaning) ? `“${term}”指${meaning}` : `"${term}" means ${meaning}`;
}
