import { best } from "../collections.ts";
import { POINTING } from "../extract/markers.ts";
import { instructionText } from "../extract/wording.ts";
import { likeness } from "../similarity/likeness.ts";
import { isGeneric } from "../similarity/vocabulary.ts";
import { memoised } from "./memo.ts";
import type { Mention } from "./mentions.ts";
import { judgementOf, meaningOfQuote, surestFirst, type Wording, wordingsOf } from "./wordings.ts";

/** The text is chosen among this many of a group's wordings. */
const MOST_CANDIDATES = 12;

const standingAloneOf = (quote: string): number =>
  judgementOf(instructionText(quote)).standsAlone / (POINTING.test(quote) ? 8 : 1);

/** How well a quote would do as an item's text. */
export const fitnessOf: (quote: string) => { standsAlone: number; stems: number; telling: number } = memoised(
  "fitness",
  (quote: string) => {
    const stems = [...meaningOfQuote(quote).stems.keys()];
    const telling = stems.filter((stem) => !isGeneric(stem)).length;
    return { standsAlone: standingAloneOf(quote), stems: stems.length, telling };
  },
);

const bestWordings = new WeakMap<readonly Mention[], Wording | undefined>();

/** The wording that stands alone best, and says what the others say. The list must be complete. */
export function bestWording(mentions: readonly Mention[]): Wording | undefined {
  if (!bestWordings.has(mentions)) bestWordings.set(mentions, chooseWording(mentions));
  return bestWordings.get(mentions);
}

function chooseWording(mentions: readonly Mention[]): Wording | undefined {
  const wordings = surestFirst(wordingsOf(mentions).filter(({ quote }) => quote !== "")).slice(
    0,
    MOST_CANDIDATES,
  );
  if (wordings.length <= 1) return wordings[0];
  const candidates = wordings.map(({ quote, mentions: said }) => ({
    quote,
    said: said.length,
    isLasting: said.some(({ evidence }) => evidence.standing),
  }));
  return wordings[indexOfClearest(candidates)];
}

const indexOfClearest = memoised(
  "clearest",
  (candidates: { quote: string; said: number; isLasting: boolean }[]) => {
    const times = candidates.reduce((sum, { said }) => sum + said, 0);
    const clearest = best(candidates, ({ quote, said, isLasting }) => {
      const meaning = meaningOfQuote(quote);
      const typical = candidates.reduce(
        (sum, other) => sum + other.said * likeness(meaning, meaningOfQuote(other.quote)),
        0,
      );
      const [standsAlone, { routine }] = [standingAloneOf(quote), judgementOf(quote)];
      const lasting = isLasting ? 0.25 : 0;
      // Of two that stand alone, the fuller says more: "add a test for each fix" beats "add a test".
      const fullness = Math.min(5, meaning.stems.size) / 25;
      return standsAlone + (typical + said / 3) / times + lasting + fullness - routine / 8;
    });
    return clearest ? candidates.indexOf(clearest) : -1;
  },
);
