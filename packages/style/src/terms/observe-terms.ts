import { readTurn, type Turn } from "@pcse/text";
import type { Session, TermUse } from "@pcse/types";
import { isEnglish } from "../language.ts";
import { type Background, corpusBackground } from "./background.ts";

interface Candidate extends TermUse {
  rate: number;
  /** The assistant used it too, in the reply before or after. */
  isShared: boolean;
  /** It stood after "the", or was spelled as only a name is. */
  isName: boolean;
}

// Bounds on the work for one exchange, and on what one session stores.
const WORDS_READ = 200;
const REPLY_READ = 3000;
const MOST_TERMS = 16;
const LONGEST_WORD = 20;
/** A word in more than this share of other people's exchanges is too common to be anyone's own term. */
const COMMONEST = 1 / 64;

const LATIN_WORD = /^[a-z][a-z\d]+$/;
/** Beside one of these, a word is a piece of a path, an address, a flag or a longer name. */
const JOINED_BEFORE = /(?<=[\w/\\.@#$-])/y;
const JOINED_AFTER = /[\w/\\@(]|[.:-]\w/y;
const AFTER_DETERMINER = /\b(?:the|an?|our|my|your|each) $/i;

export const isSpelledAsName = (text: string): boolean => /\S[A-Z]|[\d-]/.test(text);

/** The names in one session that both sides used, and that few other people do. */
export function observeTerms({ exchanges }: Session, background: Background = corpusBackground()): TermUse[] {
  const candidates = new Map<string, Candidate>();
  const replies: string[] = [];
  const replyAt = (index: number): string => {
    replies[index + 1] ??= exchanges[index]?.assistant.slice(-REPLY_READ).toLowerCase() ?? "";
    return replies[index + 1] as string;
  };
  for (const [index, exchange] of exchanges.entries()) {
    if (exchange.via === "machine") continue;
    for (const { key, text, rate, isName } of uncommonIn(readTurn(exchange), background)) {
      const candidate = candidates.get(key) ?? { text, exchanges: [], rate, isShared: false, isName };
      candidates.set(key, candidate);
      if (candidate.exchanges.at(-1) !== index) candidate.exchanges.push(index);
      candidate.isName ||= isName;
      if (candidate.isShared && candidate.isName) continue;
      const [lower, before, after] = [text.toLowerCase(), replyAt(index - 1), replyAt(index)];
      candidate.isShared ||= placeOf(lower, after) >= 0 || placeOf(lower, before) >= 0;
      candidate.isName ||=
        candidate.isShared && (after.includes(`the ${lower}`) || before.includes(`the ${lower}`));
    }
  }
  const worth = ({ exchanges, rate }: Candidate): number => exchanges.length * -Math.log2(rate);
  return [...candidates.values()]
    .filter(({ isShared, isName }) => isShared && isName)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_TERMS)
    .map(({ text, exchanges }) => ({ text, exchanges }));
}

interface Sighting {
  key: string;
  text: string;
  rate: number;
  isName: boolean;
}

/** Each uncommon word of a turn, and each uncommon pair, as the person spelled it. */
function uncommonIn({ words, stems, prose }: Turn, background: Background): Sighting[] {
  const sightings: Sighting[] = [];
  // The table knows no other language, so there every word would seem rare, and only the spelling can tell.
  const trustsGrammar = isEnglish(words);
  // Only ASCII is lowered, which keeps every offset.
  const lower = prose.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  const sight = (key: string, rate: number, spelling: string): boolean => {
    const at = placeOf(spelling, lower);
    if (at < 0) return false;
    const text = prose.slice(at, at + spelling.length);
    const isAfterDeterminer = trustsGrammar && AFTER_DETERMINER.test(prose.slice(Math.max(0, at - 6), at));
    sightings.push({ key, text, rate, isName: isAfterDeterminer || isSpelledAsName(text) });
    return true;
  };

  let rootBefore: string | undefined;
  for (let index = 0; index < words.length && index < WORDS_READ; index++) {
    const word = words[index] as string;
    const root = stems[index] as string;
    if (word.length > LONGEST_WORD || background.isGrammar(root) || !LATIN_WORD.test(word)) {
      rootBefore = undefined;
      continue;
    }
    const rate = background.rateOf(root);
    if (rate <= COMMONEST) sight(root, rate, word);
    const pairRate = rootBefore === undefined ? 1 : background.rateOf(rootBefore, root);
    if (pairRate <= COMMONEST) {
      const [key, before] = [`${rootBefore} ${root}`, words[index - 1]];
      if (!sight(key, pairRate, `${before} ${word}`)) sight(key, pairRate, `${before}-${word}`);
    }
    rootBefore = root;
  }
  return sightings;
}

/** Where a phrase first stands by itself in a text, or −1. */
function placeOf(phrase: string, text: string): number {
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    JOINED_BEFORE.lastIndex = at;
    JOINED_AFTER.lastIndex = at + phrase.length;
    if (!JOINED_BEFORE.test(text) && !JOINED_AFTER.test(text)) return at;
  }
  return -1;
}
