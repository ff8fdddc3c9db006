import { encode, similarity, tokenize, weightOf } from "@pcse/encoder";
import { words } from "@pcse/text";
import type { ProfileItem } from "@pcse/types";
import type { Cues } from "./choose.ts";
import { TOOLS_BY_OCCASION } from "./lexicon.ts";
import { isOccasion, lengthOf, occasionKey, phraseKey, type Term, termsOf } from "./terms.ts";
import { isListed, isRareOccasion, isVague, WEIGHTS, weightOfTerm } from "./weights.ts";

/** Enough to pass the threshold in a prompt of any length. */
const DECISIVE = 10;
const CHOOSING = ["use", "prefer", "with", "never", "not", "用"];

const OPENS_A_CONDITION = "when whenever after before if once every each".split(" ");
const OPENS_A_RULES_CONDITION = [...OPENS_A_CONDITION.slice(0, -2), "for", "in", "while", "at"];
/** Every commit has a message, so these do not narrow an occasion. */
const PARTS = ["messag", "descript", "titl", "name", "bodi", "entri"];

const NAMES = /(?<=[a-z] )[A-Z]\w+/g;
const RULE_WORDS = ["always", "never", "before", "after", "must", "not", "use"];
const SMALL_WEIGHT = 70;
const SAME_WORD = 0.7;

const QUOTED = `["“「『](?<term>[^"”」』]{1,60})["”」』]`;
const DEFINITIONS = [
  new RegExp(
    `${QUOTED}(?=.{0,40}?(?:\\b(?:to mean|means?|stands for|refers to|is short for)\\b|指|意思))`,
    "gi",
  ),
  new RegExp(`\\b(?:say|says|write|writes|type|types) ${QUOTED}`, "gi"),
];
const BARE_DEFINITION = /^(?<term>[^\s"“]+(?: \S+){0,2}?)(?: (?:means|stands for|is short for|=) |: )/gi;

/** Worked out when the index is prepared, so that the hook has only to add them up. */
export function cuesOf({ kind, text }: Pick<ProfileItem, "kind" | "text">): Cues {
  const shorthands = [...DEFINITIONS, ...(kind === "term" ? [BARE_DEFINITION] : [])]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .flatMap(({ groups }) => phraseKey(groups?.term ?? "") ?? []);
  // A shorthand matters where it is used, and not wherever its meaning comes up.
  if (shorthands.length > 0) return Object.fromEntries(shorthands.map((key) => [key, DECISIVE]));

  const all = termsOf(text);
  // A tool's name may be a small word of another language, as "jest" is.
  const isEnglish = 2 * all.filter(({ key }) => isListed(key)).length > all.length;
  const terms = all.filter((term) => isEnglish || isListed(term.key) || !isSmallWord(term));
  const weights = weigh(terms, words(text.match(NAMES)?.join(" ") ?? ""));
  const length = (lengthOf(weights.keys()) + 1) ** WEIGHTS.ruleLength;
  for (const key of terms.flatMap(impliedOccasions)) {
    weights.set(key, Math.max(weights.get(key) ?? 0, WEIGHTS.occasion * WEIGHTS.first));
  }
  return Object.fromEntries(
    [...weights].map(([key, weight]) => [key, Math.round((1000 * weight) / length) / 1000]),
  );
}

/** For a word that the lists lack, the encoder knows whether it is one that any rule might have, in any language. */
function isSmallWord({ key, word }: Term): boolean {
  // In Chinese and Japanese the key holds two characters, and `word` only the second.
  const written = key.length > word.length ? key : word;
  if ([...tokenize(written).ids].every((token) => weightOf(token) < SMALL_WEIGHT)) return true;
  const meaning = encode(written);
  return RULE_WORDS.some((english) => similarity(meaning, encode(english)) > SAME_WORD);
}

/** What says when a rule applies counts for more than what it then asks for. */
function weigh(terms: readonly Term[], names: readonly string[]): Map<string, number> {
  const weights = new Map<string, number>();
  const opensWithCondition = OPENS_A_RULES_CONDITION.includes(terms[0]?.word ?? "");
  const narrows = (term: Term | undefined): boolean =>
    term !== undefined &&
    !isVague(term.key) &&
    !PARTS.includes(term.key) &&
    !OPENS_A_CONDITION.includes(term.word);
  let [clause, isInCondition] = [-1, false];
  for (const [at, { key, word, before }] of terms.entries()) {
    if (before.length === 0) [clause, isInCondition] = [clause + 1, OPENS_A_RULES_CONDITION.includes(word)];
    isInCondition ||= OPENS_A_CONDITION.includes(word);
    let weight = weightOfTerm(key) / (weights.size + 1) ** WEIGHTS.place;
    if (opensWithCondition && clause > 0) weight *= WEIGHTS.consequence;
    if (isInCondition && (isOccasion(key) || names.includes(word))) weight *= WEIGHTS.condition;
    if (isOccasion(key)) {
      if (![...weights.keys()].some(isOccasion)) weight *= WEIGHTS.first;
      if (key === occasionKey("test")) weight *= WEIGHTS.testing;
      // Chinese and Japanese have no small words to set their terms apart.
      const neighbours =
        word > "\u3040" || isRareOccasion(key)
          ? []
          : [before.length > 0 && terms[at - 1], terms[at + 1]?.before.length && terms[at + 1]];
      weight *= WEIGHTS.narrowed ** neighbours.filter((term) => narrows(term || undefined)).length;
    }
    if (weight > (weights.get(key) ?? 0)) weights.set(key, weight);
  }
  return weights;
}

/** "Use pnpm" bears on installing a package, though it does not say so. */
function impliedOccasions({ word, before }: Term): string[] {
  if (!CHOOSING.includes(before.at(-1) ?? "")) return [];
  return Object.entries(TOOLS_BY_OCCASION)
    .filter(([, tools]) => tools.split(" ").includes(word))
    .map(([occasion]) => occasionKey(occasion));
}
