// Prints phrases drawn at random from the phrase lists of the first model format, by family, as further examples.
import { CORRECTION_CUES } from "../packages/classifier/src/v1/cues/corrections.ts";
import { FAILURE_CUES } from "../packages/classifier/src/v1/cues/failures.ts";
import { REACTION_CUES } from "../packages/classifier/src/v1/cues/reactions.ts";
import { REQUEST_CUES } from "../packages/classifier/src/v1/cues/requests.ts";
import { WORD_CLASSES } from "../packages/classifier/src/v1/cues/word-classes.ts";

const DRAWS = 5;
/** packages/classifier/src/v1/reading/lexicon.ts describes the patterns. */
const PIECE = /\([^)]*\)|@[a-z]+|[^\s(@_$^]+/g;

let seed = 1;

function pick(choices: string[]): string {
  seed = (seed * 48271) % 0x7fffffff;
  return (choices[seed % choices.length] as string).trim();
}

function draw(piece: string): string {
  if (piece.startsWith("(")) return draw(pick(piece.slice(1, -1).split("|")));
  if (piece.startsWith("@")) return draw(`(${WORD_CLASSES[piece.slice(1)]})`);
  return piece.endsWith("~") ? piece.slice(0, -1).replace(/e$/, "") + pick(["ed", "ing"]) : piece;
}

function phraseOf(pattern: string): string {
  const words = (pattern.match(PIECE) ?? []).map(draw).join(" ");
  return words.replace(/(?<=[\u3400-\u9fff]) +| +(?= )/g, "").trim();
}

const families = Object.entries({ ...CORRECTION_CUES, ...FAILURE_CUES, ...REQUEST_CUES, ...REACTION_CUES });
const phrases = families.map(([family, cues]) => {
  const patterns = Object.values(cues).flatMap((each) => each.split(/[;\n]/));
  const drawn = patterns.flatMap((pattern) => Array.from({ length: DRAWS }, () => phraseOf(pattern)));
  return [family, [...new Set(drawn)].filter((phrase) => phrase !== "" && !/\bx[a-z]{4,6}\b/.test(phrase))];
});
console.log(JSON.stringify(Object.fromEntries(phrases)));
