// Texts on standard input become what the catalogue's model sees of them. A turn is first cut as the product cuts it.
import { json } from "node:stream/consumers";
import { CODES } from "../packages/profile/src/catalogue/codes.ts";
import { SHIPPED_TERMS } from "../packages/profile/src/catalogue/terms.ts";
import {
  type Features,
  featuresIn,
  screenBucket,
} from "../packages/profile/src/preferences/model/features.ts";
import { normalise } from "../packages/profile/src/preferences/normalise.ts";
import { readTurn, sentences } from "../packages/text/src/index.ts";

const { turns = [], texts = [] } = (await json(process.stdin)) as { turns?: string[]; texts?: string[] };

const sentencesOf = (user: string): string[] =>
  sentences(normalise(readTurn({ user }).prose).plain).map(({ text }) => text);

function featuresOf(text: string): Features & { pairs: number[] } {
  const { tokens, grams } = featuresIn(normalise(text).plain);
  return { tokens, grams, pairs: tokens.map((token, at) => screenBucket(token, tokens[at - 1])) };
}

console.log(
  JSON.stringify({
    codes: Object.keys(CODES),
    terms: SHIPPED_TERMS,
    turns: turns.map(sentencesOf),
    texts: texts.map(featuresOf),
  }),
);
