// Only the ends of a turn are read, so that the cost of an exchange has a bound.
import type { Exchange } from "@pcse/types";
import { CORRECTION_CUES } from "../cues/corrections.ts";
import type { CueTable } from "../cues/cue-table.ts";
import { FAILURE_CUES } from "../cues/failures.ts";
import { QUESTION_CUES } from "../cues/questions.ts";
import { REACTION_CUES } from "../cues/reactions.ts";
import { REQUEST_CUES } from "../cues/requests.ts";
import { WORD_CLASSES } from "../cues/word-classes.ts";
import { type Cue, Lexicon } from "./lexicon.ts";
import { CODE, readSentences, type Sentence } from "./sentences.ts";

const TURN_HEAD = 600;
const TURN_TAIL = 250;
const REPLY_HEAD = 400;
const OPENING_SENTENCES = 5;
const REPLY_TAIL = 600;
/** A question may stand before a long list of options. */
const QUESTION_REACH = 1500;
/** What a reply quotes is not put to the person. */
const QUOTATION = /(?<![a-z\d])"[^"\n]{1,120}"|“[^“”\n]{1,120}”/g;
const QUESTION_MARK = /[?？]/;

export interface CuedSentence extends Sentence {
  cues: Cue[];
}

/** Gives sentences their cues. The lexicon is built on first use. */
function cueFinder(table: CueTable): (sentence: Sentence) => CuedSentence {
  let lexicon: Lexicon | undefined;
  return ({ words, kind, asks, startsLine }) => {
    lexicon ??= new Lexicon(table, WORD_CLASSES);
    return { words, kind, asks, startsLine, cues: lexicon.find(words) };
  };
}

const withTurnCues = cueFinder({ ...CORRECTION_CUES, ...FAILURE_CUES, ...REQUEST_CUES });
const withReactionCues = cueFinder(REACTION_CUES);
const withQuestionCues = cueFinder(QUESTION_CUES);

/** The sentences of the last `length` characters. */
function readTail(text: string, length: number): Sentence[] {
  if (text.length <= length) return readSentences(text);
  const tail = text.slice(-length);
  const fences = tail.split("```").length - 1;
  const sentences = readSentences(tail, fences % 2 === 1);
  // The first is cut short, unless it is all that there is.
  return sentences.length > 1 && !tail.slice(0, 3).includes("\n") ? sentences.slice(1) : sentences;
}

function readTurn(text: string): CuedSentence[] {
  const sentences =
    text.length <= TURN_HEAD + TURN_TAIL
      ? readSentences(text)
      : [...readSentences(text.slice(0, TURN_HEAD)), ...readTail(text, TURN_TAIL)];
  return sentences.map(withTurnCues);
}

function readEnding(text: string): Sentence[] {
  const length = QUESTION_MARK.test(text.slice(-QUESTION_REACH)) ? QUESTION_REACH : REPLY_TAIL;
  return readTail(text.slice(-length - 200).replace(QUOTATION, '""'), length);
}

export function hasFamily(sentences: readonly CuedSentence[], family: string): boolean {
  for (const { cues } of sentences) for (const cue of cues) if (cue.family === family) return true;
  return false;
}

export const isSpoken = ({ kind }: Sentence): boolean => kind !== "pasted";

/** A line that is one name, or a decorative rule in backticks, says nothing. */
const isWorded = (sentence: Sentence): boolean =>
  isSpoken(sentence) && (sentence.asks || sentence.words.length > 1 || sentence.words[0] !== CODE);

/** "If you like, tell me more" has the words of a request, but nothing waits for it. */
function withoutOptionalNeeds(sentence: CuedSentence): CuedSentence {
  if (sentence.asks || !sentence.cues.some(({ name }) => name === "a condition")) return sentence;
  return { ...sentence, cues: sentence.cues.filter(({ family }) => family !== "need") };
}

/** An exchange as the models see it. Each part is read when it is first needed. */
export class Reading {
  readonly user: string;
  readonly assistant: string;
  #turn: CuedSentence[] | undefined;
  #opening: CuedSentence[] | undefined;
  #ending: CuedSentence[] | undefined;

  constructor({ user, assistant }: Exchange) {
    this.user = user;
    this.assistant = assistant;
  }

  /** What the person typed. */
  get turn(): CuedSentence[] {
    this.#turn ??= readTurn(this.user.trim());
    return this.#turn;
  }

  /** How the reply opens. */
  get opening(): CuedSentence[] {
    this.#opening ??= readSentences(this.assistant.trimStart().slice(0, REPLY_HEAD))
      .filter(isWorded)
      .slice(0, OPENING_SENTENCES)
      .map(withReactionCues);
    return this.#opening;
  }

  /** How the reply ends. */
  get ending(): CuedSentence[] {
    this.#ending ??= readEnding(this.assistant.trimEnd())
      .filter(isWorded)
      .map(withQuestionCues)
      .map(withoutOptionalNeeds);
    return this.#ending;
  }
}

const readings = new WeakMap<Exchange, Reading>();

/** Scorers that are given the same exchange share one reading of it, for as long as its text is the same. */
export function readExchange(exchange: Exchange): Reading {
  const known = readings.get(exchange);
  if (known?.user === exchange.user && known.assistant === exchange.assistant) return known;
  const reading = new Reading(exchange);
  readings.set(exchange, reading);
  return reading;
}
