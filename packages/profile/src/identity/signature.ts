import { clauses } from "@pcse/text";
import { distinct } from "../collections.ts";
import { digest } from "./hashes.ts";
import { leadInLength } from "./lead-in.ts";
import { RIVALS } from "./lexicon.ts";
import { lower } from "./lower.ts";
import { stem, type Token, tokensOf } from "./tokens.ts";
import { clauseTopic, phraseTopic, slotTopic } from "./topics.ts";

const MAX_TOPICS = 6;
/** How many tokens apart two words of a key phrase may stand. */
const REACH = 3;

const FAMILIES = new Map(RIVALS.flatMap((line) => line.map((word) => [stem(word), line.join()] as const)));

/** Equal for sentences that differ only in case, spacing, punctuation or courtesies. */
export function wordingOf(text: string): string {
  const plain = lower(text.slice(leadInLength(text)))
    .replace(/['’`"“”*]|\b(?:please|pls|plz|thanks)\b/g, "")
    .replace(/[\s.,;:!?。，；：！？、]+/g, " ")
    .trim();
  return digest(plain || text);
}

/** What stands in for a rule's text wherever rules are compared. */
export function signatureOf(text: string): { wording: string; topics: string[] } {
  const tokens = tokensOf(text.slice(leadInLength(text)));
  return { wording: wordingOf(text), topics: topicsOf(tokens) };
}

/** The key phrases of a passage, and all that a decision on any one of its clauses could hold. */
export function topicsOfPassage(text: string): string[] {
  const parts = clauses(text).map((clause) => clause.text);
  const others = parts.length > 1 ? parts : [];
  const phrases = [text, ...others].flatMap((part) => {
    const tokens = tokensOf(part.slice(leadInLength(part)));
    // A routine's phrases differ only where it has one word, or tells how.
    const mayDiffer = tokens.length === 1 || tokens.some(({ manner }) => manner);
    return mayDiffer ? [...phrasesOf(tokens), ...phrasesOf(tokens, true)] : phrasesOf(tokens);
  });
  return distinct([...phrases, ...others.map((part) => clauseTopic(wordingOf(part)))]);
}

const topicsOf = (tokens: Token[]): string[] => [...phrasesOf(tokens), ...slotsOf(tokens)];

const telling = (tokens: Token[]): Token[] => tokens.filter((token) => token.class !== "generic");

const isHow = (first: Token, second: Token): boolean =>
  first.manner || (second.manner && second.class !== "generic");

const WORTH = { generic: 0, specific: 2, practice: 2.5 };

/** Pairs of nearby words, and the single words that a clause is all about. The most telling come first. */
function phrasesOf(tokens: Token[], isRoutine = false): string[] {
  const phrases: { text: string; negated: boolean; rank: number }[] = [];
  // In "open a PR with the template", the rule is the template. Opening a PR is only the occasion.
  const tellsHow =
    !isRoutine && tokens.some(({ manner, negated }) => manner && !negated) && !tokens[0]?.chosen;
  const isAboutOneThing = telling(tokens).length === 1;
  for (const [at, token] of tokens.entries()) {
    const { stem: word, negated } = token;
    const standsAlone =
      token.class === "specific" ? isAboutOneThing : tokens.length === 1 && (negated || isRoutine);
    if (token.class !== "generic" && (standsAlone || token.chosen)) {
      phrases.push({ text: word, negated, rank: isAboutOneThing && token.chosen ? 6 : 3 });
    }
    for (const [gap, other] of tokens.slice(at + 1, at + 1 + REACH).entries()) {
      const worth = WORTH[token.class] + WORTH[other.class];
      if (
        worth === 0 ||
        other.stem === word ||
        other.negated !== negated ||
        (tellsHow && !isHow(token, other))
      )
        continue;
      const text = word < other.stem ? `${word} ${other.stem}` : `${other.stem} ${word}`;
      phrases.push({
        text,
        negated,
        rank: worth - gap + (gap === 0 && other.joined ? (token.chosen ? 3 : 1.5) : 0),
      });
    }
  }
  const ranked = phrases.sort((a, b) => b.rank - a.rank).slice(0, MAX_TOPICS);
  return distinct(ranked.map(({ text, negated }) => phraseTopic(text, negated)));
}

/** The sides that a rule takes, by which its opposite is known. */
function slotsOf(tokens: Token[]): string[] {
  const words = telling(tokens);
  const [first] = words;
  if (!first) return [];
  const side = ({ negated }: Token): string => (negated ? "no" : "yes");
  const isMixed = words.some(({ negated }) => negated !== first.negated);
  const subject = distinct(words.map((word) => word.stem)).sort();
  const slots = isMixed ? [] : [slotTopic(subject.join(" "), side(first))];
  for (const word of words) {
    // "Never use Docker in production" is no verdict on Docker, but "Podman instead of Docker" is.
    if (word.chosen && (!word.negated || isMixed)) slots.push(slotTopic(word.stem, side(word)));
    const family = FAMILIES.get(word.stem);
    if (family && !word.negated && word.chosen) slots.push(slotTopic(family, word.stem));
  }
  return distinct(slots);
}

/** Definitions of one term are paraphrases where their meanings share a word, and rivals where they do not. */
export function termTopics(term: string, meaning: string): string[] {
  const name = `term ${lower(term)}`;
  const stems = tokensOf(meaning).flatMap((token) => (token.class === "generic" ? [] : token.stem));
  return [
    ...stems.slice(0, 4).map((word) => phraseTopic(`${name} ${word}`, false)),
    slotTopic(name, meaning),
  ];
}
