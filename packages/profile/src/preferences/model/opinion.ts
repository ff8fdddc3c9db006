import { oppositeOf } from "../../catalogue/codes.ts";
import { gramsOf, tokensOf } from "./features.ts";
import { exp, type Vector, zeros } from "./matrix.ts";
import { type Output, runNetwork } from "./network.ts";
import { WEIGHTS } from "./weights.generated.ts";

/** What the model makes of a text. Every number is a probability. */
export interface Opinion {
  /** That it asks for something in the catalogue for now only, with no mark of time, or as a general wish. */
  once: number;
  plain: number;
  standing: number;
  /** What it asks for. Most texts ask for nothing, so this is worked out only on request. */
  weigh(): Weighed;
}

interface Weighed {
  /** That it rejects what it names, as "no more emoji" does. */
  against: number;
  /** That each code is the one that it asks for, given that it asks for any. */
  codes: Map<string, number>;
  /** The codes that single words clearly ask for, of which a text may have several. */
  named: string[];
}

/** Nothing, once, plain and standing. */
const KINDS = 4;
const MOST_LOGIT = 30;
/** The say of the single words, against that of the text as a whole. */
const SHARE_OF_WORDS = 0.5;

const CLEAR_LOGIT = 3;
const CLEAR_SHARE = 0.85;

function clearlyNamed(logits: Vector): string | undefined {
  const top = Math.max(...logits);
  if (top < CLEAR_LOGIT || Math.max(...softmax(logits)) < CLEAR_SHARE) return undefined;
  return WEIGHTS.codes[logits.indexOf(top)];
}

function softmax(logits: Vector): Vector {
  const top = Math.max(...logits);
  const odds = logits.map((logit) => exp(logit - top));
  const sum = odds.reduce((total, value) => total + value);
  return odds.map((value) => value / sum);
}

/** "Stop and ask" wants asking, but the model has learned from "stop asking" that the word rules out what follows. */
const HALTING = /\bstop,? and /g;

/** `normalised` is a sentence or a part of one. */
export function opinionOf(normalised: string): Opinion {
  const text = normalised.replace(HALTING, "");
  const output = runNetwork(tokensOf(text), gramsOf(text));
  const [, once = 0, plain = 0, standing = 0] = softmax(output.whole.slice(0, KINDS));
  let weighed: Weighed | undefined;
  return { once, plain, standing, weigh: () => (weighed ??= weigh(output)) };
}

function weigh({ whole, words }: Output): Weighed {
  const ofWhole = softmax(whole.slice(KINDS));

  // Each word votes for the codes that it names, or for their opposites. One vote goes to no code at all.
  const [pro, contra] = [zeros(ofWhole.length), zeros(ofWhole.length)];
  let votes = 1;
  const clear: string[] = [];
  for (const { named, against } of words()) {
    const share = 1 / (1 + exp(-against));
    const code = clearlyNamed(named);
    if (code && share < 1 - CLEAR_SHARE) clear.push(code);
    for (let at = 0; at < named.length; at++) {
      const odds = exp(Math.min(MOST_LOGIT, named[at] as number));
      pro[at] = (pro[at] as number) + odds * (1 - share);
      contra[at] = (contra[at] as number) + odds * share;
      votes += odds;
    }
  }
  const codes = new Map<string, number>();
  for (const [at, code] of WEIGHTS.codes.entries()) {
    const opposite = WEIGHTS.codes.indexOf(oppositeOf(code) ?? code);
    const ofWords = ((pro[at] as number) + (contra[opposite] ?? (contra[at] as number))) / votes;
    codes.set(code, SHARE_OF_WORDS * ofWords + (1 - SHARE_OF_WORDS) * (ofWhole[at] as number));
  }
  return { against: contra.reduce((sum, odds) => sum + odds) / votes, codes, named: clear };
}

/** The code that is most likely asked for, and how likely. */
export function likeliest(opinion: Opinion): { code: string; chance: number } {
  const [code, chance] = [...opinion.weigh().codes].reduce((best, entry) =>
    entry[1] > best[1] ? entry : best,
  );
  return { code, chance };
}

/** The probability that a text asks for anything in the catalogue. */
export const asks = ({ once, plain, standing }: Opinion): number => once + plain + standing;
