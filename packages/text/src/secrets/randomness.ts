import { LETTER_COSTS } from "./spelling.generated.ts";

/** The letters, and 0 for the edge of a word. */
const SYMBOLS = 27;
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** What it costs a name to go on with another word or number, as `getUser2` does twice. */
const JOINT_BITS = 2;
const NUMBER_BITS = 2;
const DIGIT_BITS = 3.4;

/** `LETTER_COSTS` has the cost of each symbol after each two, in half bits from "a". */
function spellingBits(word: string): number {
  let halves = 0;
  let context = 0;
  for (let at = 0; at <= word.length; at++) {
    const symbol = at < word.length ? word.charCodeAt(at) & 31 : 0;
    halves += LETTER_COSTS.charCodeAt(context * SYMBOLS + symbol) - 97;
    context = (context % SYMBOLS) * SYMBOLS + symbol;
  }
  return halves / 2;
}

/**
 * By how many bits a run of letters and digits is likelier to have been drawn at random than to be a name made of
 * words and numbers. Words come out below 0, and a random run gains two or three with each character.
 */
export function randomness(run: string): number {
  let asName = -JOINT_BITS;
  for (const piece of run.match(PIECE) ?? []) {
    asName += JOINT_BITS + (piece < "A" ? NUMBER_BITS + DIGIT_BITS * piece.length : spellingBits(piece));
  }
  const alphabet = (/\d/.test(run) ? 10 : 0) + (/[a-z]/.test(run) ? 26 : 0) + (/.[A-Z]/.test(run) ? 26 : 0);
  // The name has paid for saying where it ends, so the random run must too.
  return asName - run.length * Math.log2(Math.max(10, alphabet, /[A-Z]/.test(run) ? 26 : 0)) - 4;
}
