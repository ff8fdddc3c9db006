// Texts on standard input become what the catalogue's model sees of them. A turn is first cut as the product cuts it.
import { json } from "node:stream/consumers";
import { CODES } from "../packages/profile/src/catalogue/codes.ts";
import { SHIPPED_TERMS } from "../packages/profile/src/catalogue/terms.ts";
import { gramsOf, screenBucket, tokensOf } from "../packages/profile/src/preferences/model/features.ts";
import { normalise } from "../packages/profile/src/preferences/normalise.ts";
import { readTurn, sentences } from "../packages/text/src/index.ts";

const { turns = [], texts = [] } = (await json(process.stdin)) as { turns?: string[]; texts?: string[] };

const sentencesOf = (user: string): string[] =>
  sentences(normalise(readTurn({ user }).prose).plain).map(({ text }) => text);

function featuresOf(text: string): { tokens: number[]; grams: number[]; screen: number[] } {
  const { plain } = normalise(text);
  const tokens = tokensOf(plain);
  const screen = tokens.flatMap((token, at) => [
    screenBucket(token),
    screenBucket(token, tokens[at - 1] ?? -2),
  ]);
  return { tokens, grams: gramsOf(plain), screen };
}

console.log(
  JSON.stringify({
    codes: Object.keys(CODES),
    terms: SHIPPED_TERMS,
    breaks: tokensOf(", . ; : ! ? 。 but 但 但是"),
    turns: turns.map(sentencesOf),
    texts: texts.map(featuresOf),
  }),
);
