import { explores } from "@pcse/classifier";
import { readTurn, type Turn } from "@pcse/text";
import type { Exchange, Session, StyleFacts } from "@pcse/types";
import { ASSENT, COURTESY, countOf, namesCode, TENTATIVE, WE, WHY } from "./cues.ts";
import { isEnglish } from "./language.ts";
import { Mark, type MarkName } from "./marks.ts";

/** Change it when a count, a mark or the model behind `explores` changes, so that stores read their sessions again. */
export const STYLE_VERSION = "2";

const LONGEST_GO_AHEAD = 6;
/** Characters that are not the person's own. Fewer are a quoted name or command. */
const SHORTEST_PASTE = 80;
/** An offer stands within this many characters of a reply's end. */
const REPLY_ENDING = 200;
const QUESTION_MARK = /[?？]/;

/** Reduces a session to what a style is folded from. */
export function observeStyle({ exchanges }: Session): StyleFacts {
  const turns = exchanges.map((exchange, index) => observeTurn(exchange, index, exchanges));
  return {
    version: STYLE_VERSION,
    words: turns.map(({ words }) => words),
    marks: turns.map(({ marks }) => marks),
  };
}

function observeTurn(
  exchange: Exchange,
  index: number,
  exchanges: readonly Exchange[],
): { words: number; marks: number } {
  if (exchange.via === "machine") return { words: 0, marks: 0 };
  const turn = readTurn(exchange);
  const own = turn.prose.trim();
  const said = turn.words;
  const agrees = ASSENT(said, 0) && !QUESTION_MARK.test(own);
  const wasOffered = QUESTION_MARK.test(exchanges[index - 1]?.assistant.slice(-REPLY_ENDING) ?? "");
  const shows: Record<MarkName, boolean> = {
    explores: explores(exchanges, index),
    asksWhy: countOf(WHY, said) > 0,
    goAhead: agrees && said.length <= LONGEST_GO_AHEAD,
    wasOffered,
    takesOffer: wasOffered && agrees,
    cutIn: exchange.events?.some((event) => event !== "asked") ?? false,
    namesCode: namesCode(own),
    pastes: hasPaste(turn),
    courteous: countOf(COURTESY, said) > 0,
    saysWe: countOf(WE, said) > 0,
    hasCase: /^[A-Za-z]/.test(own),
    lowerCase: /^[a-z]/.test(own),
    fullStop: /[.!。！]$/.test(own),
    otherLanguage: !isEnglish(said),
    tentative: countOf(TENTATIVE, said) > 0,
  };
  let marks = 0;
  for (const name in shows) if (shows[name as MarkName]) marks |= Mark[name as MarkName];
  return { words: lengthInWords(said), marks };
}

const isOneCharacterWord = (word: string): boolean => word >= "\u3040" && word < "\uac00";

/** A Chinese or Japanese word is about two characters long. */
const lengthInWords = (said: readonly string[]): number =>
  said.length - (said.filter(isOneCharacterWord).length >> 1);

function hasPaste({ text, prose }: Turn): boolean {
  if (text === prose) return false;
  let blanked = 0;
  for (let at = 0; at < text.length && blanked < SHORTEST_PASTE; at++) {
    if (text.charAt(at) > " " && text[at] !== prose[at]) blanked++;
  }
  return blanked >= SHORTEST_PASTE;
}
