import { withFocus } from "./exchange.ts";
import { amount, flag, type Input, wording } from "./input.ts";
import { countMarked, Mark, readPassage } from "./passage.ts";

const MOST_CHARACTERS = 400;
const MOST_TOKENS = 60;

/** One sentence, with no context. */
export function sentenceInput(text: string): Input {
  const sentence = withFocus(readPassage(text, 0, MOST_CHARACTERS, true), MOST_TOKENS);
  const { ids } = sentence;
  return {
    passages: [sentence],
    scalars: [amount(ids.length, 15), flag(ids.length < 4), flag(countMarked(sentence, Mark.asks) > 0)],
    bags: [wording(1, ids, MOST_TOKENS), wording(2, ids, 3)],
  };
}
