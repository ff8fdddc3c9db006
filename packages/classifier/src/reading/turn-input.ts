import { weightOf } from "@pcse/encoder";
import type { Exchange } from "@pcse/types";
import { readExchange } from "./exchange.ts";
import { amount, flag, type Input, ONE, singleWords, wording } from "./input.ts";
import { append, countMarked, emptyPassage, Mark, type Passage } from "./passage.ts";

const CLOSING_TOKENS = 20;

const seen = new Uint8Array(4096);

/** The share of a passage's weight that lies in tokens which another holds too. */
function overlap({ ids }: Passage, other: Passage | undefined): number {
  seen.fill(0);
  for (const id of other?.ids ?? []) seen[id % seen.length] = 1;
  let shared = 0;
  let total = 255;
  for (const id of ids) {
    const weight = weightOf(id);
    total += weight;
    shared += weight * (seen[id % seen.length] as number);
  }
  return Math.floor((2 * ONE * shared) / total);
}

/** The person's turn at `index`, with the reply to it and how the reply before it closed. */
export function turnInput(exchanges: readonly Exchange[], index: number): Input {
  const exchange = exchanges[index] as Exchange;
  const previous = exchanges[index - 1];
  const { turn, opening, endingWords, user, assistant } = readExchange(exchange);
  const before = previous && readExchange(previous);
  const ending = before?.ending ?? emptyPassage();
  const closing = append(emptyPassage(), ending, ending.ids.length - CLOSING_TOKENS, ending.ids.length);
  const wasAsked = countMarked(closing, Mark.asks) > 0;
  const spoken = turn.ids.filter((_, at) => ((turn.marks[at] as number) & Mark.pasted) === 0);
  return {
    passages: [turn, opening, closing],
    scalars: [
      flag(!previous),
      amount(Math.min(index, 31), 15),
      flag(exchange.via === "command"),
      flag(exchange.via === "rejection"),
      flag(exchange.via === "queue"),
      flag(previous?.events?.includes("interrupted")),
      flag(previous?.events?.includes("rejected")),
      amount(spoken.length, 31),
      flag(spoken.length < 6),
      amount(Math.min(user.length, 2000), 500),
      flag(/^[A-Z]/.test(user)),
      ...[Mark.asks, Mark.item, Mark.pasted, Mark.shouted, Mark.heading].map((mark) =>
        amount(countMarked(turn, mark), 15),
      ),
      flag(assistant === ""),
      amount(Math.min(assistant.length, 2000), 1000),
      flag(before?.assistant === ""),
      amount(Math.min(before?.assistant.length ?? 0, 2000), 1000),
      flag(wasAsked),
      overlap(turn, before?.turn),
      overlap(turn, ending),
    ],
    bags: [
      wording(1, spoken, 80),
      wording(2, spoken, 4),
      wording(3, opening.ids, 36),
      wording(4, opening.ids, 4),
      singleWords(5, closing.ids),
      endingWords,
      // "No" answers a question, and corrects a statement.
      wording(wasAsked ? 6 : 7, spoken, 2),
    ],
  };
}
