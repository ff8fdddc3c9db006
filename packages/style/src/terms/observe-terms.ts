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
const JOINED_BEFORE = /[\w/\\.@#$-]$/;
const JOINED_AFTER = /^(?:[\w/\\@(]|[.:-]\w)/;
const AFTER_DETERMINER = /\b(?:the|an?|our|my|your|each) $/i;

export const isSpelledAsName = (text: string): boolean => /\S[A-Z]|[\d-]/.test(text);

/** The names in one session that both sides used, and that few other people do. */
export function observeTerms({ exchanges }: Session, background: Background = corpusBackground()): TermUse[] {
  const candidates = new Map<string, Candidate>();
  for (const [index, exchange] of exchanges.entries()) {
    if (exchange.via === "machine") continue;
    const turn = readTurn(exchange);
    let replies: string | undefined;
    for (const { key, text, rate, isName } of uncommonIn(turn, background)) {
      const candidate = candidates.get(key) ?? { text, exchanges: [], rate, isShared: false, isName };
      candidates.set(key, candidate);
      if (candidate.exchanges.at(-1) !== index) candidate.exchanges.push(index);
      candidate.isName ||= isName;
      if (candidate.isShared && candidate.isName) continue;
      replies ??= [exchanges[index - 1], exchange]
        .map((one) => one?.assistant.slice(-REPLY_READ).toLowerCase())
        .join("\n");
      const lower = text.toLowerCase();
      candidate.isShared ||= placeOf(lower, replies) >= 0;
      candidate.isName ||= candidate.isShared && replies.includes(`the ${lower}`);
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
function* uncommonIn(turn: Turn, background: Background): Generator<Sighting> {
  const { words, stems, prose } = turn;
  // The table knows no other language, so there every word would seem rare, and only the spelling can tell.
  const trustsGrammar = isEnglish(words);
  let lower: string | undefined;
  let before: { word: string; stem: string } | undefined;
  for (const [index, word] of words.slice(0, WORDS_READ).entries()) {
    const stem = stems[index] ?? word;
    const canName = word.length <= LONGEST_WORD && LATIN_WORD.test(word) && !background.isGrammar(stem);
    const phrases = canName ? [[stem, word]] : [];
    if (canName && before) {
      phrases.push([`${before.stem} ${stem}`, `${before.word} ${word}`, `${before.word}-${word}`]);
    }
    before = canName ? { word, stem } : undefined;

    for (const [key = "", ...spellings] of phrases) {
      const rate = background.rateOf(key);
      if (rate > COMMONEST) continue;
      // Only ASCII is lowered, which keeps every offset.
      lower ??= prose.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
      for (const spelling of spellings) {
        const at = placeOf(spelling, lower);
        if (at < 0) continue;
        const text = prose.slice(at, at + spelling.length);
        const isAfterDeterminer =
          trustsGrammar && AFTER_DETERMINER.test(prose.slice(Math.max(0, at - 6), at));
        yield { key, text, rate, isName: isAfterDeterminer || isSpelledAsName(text) };
        break;
      }
    }
  }
}

/** Where a phrase first stands by itself in a text, or −1. */
function placeOf(phrase: string, text: string): number {
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    const end = at + phrase.length;
    if (!JOINED_BEFORE.test(text.charAt(at - 1)) && !JOINED_AFTER.test(text.slice(end, end + 2))) return at;
  }
  return -1;
}
