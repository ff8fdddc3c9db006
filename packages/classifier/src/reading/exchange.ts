// Only the ends of a long text are read, so that the cost of an exchange has a bound.
import type { Exchange } from "@pcse/types";
import { singleWords } from "./input.ts";
import { append, emptyPassage, Mark, type Passage, readPassage } from "./passage.ts";

const TURN_HEAD = 600;
const TURN_TAIL = 120;
const MOST_SPOKEN_TOKENS = 90;
const MOST_PASTED_TOKENS = 20;
const REPLY_HEAD = 260;
const OPENING_TOKENS = 40;
const REPLY_TAIL = 400;
/** A question may stand before a long list of options. */
const QUESTION_REACH = 1200;
const QUESTION_MARK = /[?？]/;
/** The first words of a turn or a reply say most about it, and get a mark. */
const FIRST_TOKENS = 4;
const ENDING_ROLE = 8;

/** The number that stands for every sentence at the end of a long turn, whose middle is not read. */
export const LAST_SENTENCES = 999;

function withFocus(passage: Passage, limit: number): Passage {
  return append(append(emptyPassage(), passage, 0, FIRST_TOKENS, Mark.focus), passage, FIRST_TOKENS, limit);
}

function readTurn(text: string): Passage {
  const isWhole = text.length <= TURN_HEAD + TURN_TAIL;
  const head = readPassage(text, 0, isWhole ? text.length : TURN_HEAD, true);
  const turn = emptyPassage();
  let spoken = 0;
  let pasted = 0;
  for (let at = 0; at < head.ids.length; at++) {
    const isPasted = (head.marks[at] as number) & Mark.pasted;
    if (isPasted ? pasted++ < MOST_PASTED_TOKENS : spoken++ < MOST_SPOKEN_TOKENS) {
      append(turn, head, at, at + 1, !isPasted && spoken <= FIRST_TOKENS ? Mark.focus : 0);
    }
  }
  if (isWhole) return turn;
  const tail = readPassage(text, text.length - TURN_TAIL, text.length, true);
  tail.sentences.fill(LAST_SENTENCES);
  return append(turn, tail, 1, tail.ids.length);
}

function readEnding(text: string): Passage {
  const length = QUESTION_MARK.test(text.slice(-QUESTION_REACH)) ? QUESTION_REACH : REPLY_TAIL;
  return readPassage(text, text.length - length, text.length, false);
}

/** An exchange as the networks see it. Each part is read when it is first needed. */
export class Reading {
  readonly user: string;
  readonly assistant: string;
  #turn: Passage | undefined;
  #opening: Passage | undefined;
  #ending: Passage | undefined;
  #endingWords: number[] | undefined;

  constructor({ user, assistant }: Exchange) {
    this.user = user;
    this.assistant = assistant;
  }

  /** What the person typed. */
  get turn(): Passage {
    this.#turn ??= readTurn(this.user.trim());
    return this.#turn;
  }

  /** How the reply opens. */
  get opening(): Passage {
    this.#opening ??= withFocus(
      readPassage(this.assistant.trimStart(), 0, REPLY_HEAD, false),
      OPENING_TOKENS,
    );
    return this.#opening;
  }

  /** How the reply ends. */
  get ending(): Passage {
    this.#ending ??= readEnding(this.assistant.trimEnd());
    return this.#ending;
  }

  /** The bag of the ending's words, which both networks take. */
  get endingWords(): number[] {
    this.#endingWords ??= singleWords(ENDING_ROLE, this.ending.ids);
    return this.#endingWords;
  }
}

const readings = new WeakMap<Exchange, Reading>();

/** Heads that are given the same exchange share one reading of it, for as long as its text is the same. */
export function readExchange(exchange: Exchange): Reading {
  const known = readings.get(exchange);
  if (known?.user === exchange.user && known.assistant === exchange.assistant) return known;
  const reading = new Reading(exchange);
  readings.set(exchange, reading);
  return reading;
}
