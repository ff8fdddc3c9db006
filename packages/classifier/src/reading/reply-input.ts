import type { Exchange } from "@pcse/types";
import { readExchange } from "./exchange.ts";
import { amount, flag, type Input, ONE, wording } from "./input.ts";
import { append, countMarked, emptyPassage, Mark, type Passage } from "./passage.ts";

const MOST_QUESTIONS = 4;
const SENTENCE_HEAD = 24;
const SENTENCE_TAIL = 6;
/** Of the other sentences near the end, the first tokens are enough to show the layout. */
const OUTLINE = { sentences: 12, tokens: 3 };
const REQUEST_TOKENS = 20;
const TAIL_TOKENS = 60;

interface Sentence {
  start: number;
  end: number;
  asks: boolean;
  isItem: boolean;
  isProse: boolean;
}

function sentencesOf({ sentences, marks }: Passage): Sentence[] {
  const found: Sentence[] = [];
  for (let start = 0, end = 1; start < sentences.length; start = end++) {
    while (end < sentences.length && sentences[end] === sentences[start]) end++;
    const last = marks[end - 1] as number;
    const isProse = (last & (Mark.item | Mark.pasted)) === 0;
    found.push({ start, end, asks: (last & Mark.asks) > 0, isItem: (last & Mark.item) > 0, isProse });
  }
  return found;
}

function appendSentence(to: Passage, from: Passage, { start, end }: Sentence, mark: number): void {
  const cut = Math.min(end, start + SENTENCE_HEAD);
  append(append(to, from, start, cut, mark), from, Math.max(cut, end - SENTENCE_TAIL), end, mark);
}

const countItems = (sentences: readonly Sentence[]): number =>
  sentences.filter(({ isItem }) => isItem).length;

/** How the reply at `index` opens and ends, with the request. It uses the text alone, and no event. */
export function replyInput(exchanges: readonly Exchange[], index: number): Input {
  const exchange = exchanges[index] as Exchange;
  const previous = exchanges[index - 1];
  const { turn, opening, ending, endingWords, assistant } = readExchange(exchange);
  const sentences = sentencesOf(ending);
  const questions = sentences.filter(({ asks }) => asks);
  const lastProse = sentences.filter(({ isProse }) => isProse).slice(-2);
  // What is put to the person: the last questions, or else the last sentence of prose.
  const put = questions.length > 0 ? questions.slice(-MOST_QUESTIONS) : lastProse.slice(-1);
  const last = put.length > 0 ? sentences.indexOf(put.at(-1) as Sentence) : sentences.length - 1;

  const asked = emptyPassage();
  const around = emptyPassage();
  for (const [at, sentence] of sentences.entries()) {
    const mark = at >= last ? Mark.focus : 0;
    if (put.includes(sentence)) appendSentence(asked, ending, sentence, mark);
    else if (lastProse.includes(sentence) || at === sentences.length - 1) {
      appendSentence(around, ending, sentence, mark);
    } else if (at >= sentences.length - OUTLINE.sentences) {
      append(around, ending, sentence.start, Math.min(sentence.end, sentence.start + OUTLINE.tokens), mark);
    }
  }
  const idsOf = (sentence: Sentence | undefined): number[] =>
    sentence ? ending.ids.slice(sentence.start, sentence.end) : [];
  return {
    passages: [
      asked,
      around,
      append(emptyPassage(), turn, 0, REQUEST_TOKENS),
      opening,
      append(emptyPassage(), ending, ending.ids.length - TAIL_TOKENS, ending.ids.length),
    ],
    scalars: [
      flag(!previous),
      amount(Math.min(index, 31), 15),
      flag(exchange.via === "command"),
      amount(Math.min(assistant.length, 2000), 1000),
      ...[100, 400, 1000, 1900].map((length) => flag(assistant.length > length)),
      flag(questions.length > 0),
      amount(questions.length, 1),
      amount(countItems(questions), 1),
      Math.floor((ONE * questions.length) / (sentences.length + 1)),
      flag(sentences.at(-1)?.asks),
      amount(sentences.length - 1 - last, 3),
      amount(countItems(sentences.slice(last + 1, last + 5)), 1),
      amount(countItems(sentences.slice(Math.max(0, last - 6), last)), 1),
      amount(countItems(sentences), 3),
      flag(countMarked(turn, Mark.asks) > 0),
      amount(turn.ids.length, 31),
      amount(previous ? countMarked(readExchange(previous).ending, Mark.asks) : 0, 15),
    ],
    bags: [
      wording(1, asked.ids, 100),
      wording(2, around.ids, 100),
      wording(3, turn.ids, REQUEST_TOKENS),
      questions.slice(-3).flatMap((question) => wording(4, idsOf(question), 3)),
      wording(5, idsOf(questions.at(-1)), 4),
      wording(6, idsOf(questions.at(-1)), 40),
      wording(7, idsOf(lastProse.at(-1)), 24),
      endingWords,
      wording(9, opening.ids, 30),
      wording(10, idsOf(questions[0] ?? sentences.at(-1)), 6),
    ],
  };
}
