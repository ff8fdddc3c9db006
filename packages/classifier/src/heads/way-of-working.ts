import { tokenize } from "@pcse/encoder";
import { exp, sigmoid } from "@pcse/util";
import { MOST_TOKENS, OUTPUT_ONE, SentenceNetwork } from "../sentence/network.ts";
import { SENTENCE } from "../weights/sentence.generated.ts";

/** What a sentence is. Each number is a probability. */
export interface SentenceJudgement {
  /** It says how to work, whatever the task, even if it also speaks of today's. */
  practice: number;
  /** It would make sense by itself in another session. */
  standsAlone: number;
  /** It asks for a follow-up, such as a test or a review, and does not lay down a rule. */
  routine: number;
  /** Among the ways of working that many people share, the one that it is likeliest to state or to hint at. */
  theme: string;
  onTheme: number;
}

/** Enough for MOST_TOKENS. */
const MOST_CHARACTERS = 400;
const NO_THEME = 3;
const FIRST_THEME = 4;
/** A theme that is this far behind the best has no share worth working out. */
const FAR_BEHIND = 7 * OUTPUT_ONE;

let network: SentenceNetwork | undefined;

export function judgeSentence(sentence: string): SentenceJudgement {
  const { ids } = tokenize(sentence, 0, MOST_CHARACTERS);
  if (ids.length === 0) return { practice: 0, standsAlone: 0, routine: 0, theme: "", onTheme: 0 };
  network ??= new SentenceNetwork(SENTENCE);
  const scores = network.score(ids.length > MOST_TOKENS ? ids.slice(0, MOST_TOKENS) : ids);

  let best = FIRST_THEME;
  for (let at = best; at < scores.length; at++)
    if ((scores[at] as number) > (scores[best] as number)) best = at;
  const top = scores[best] as number;
  let odds = 0;
  for (let at = NO_THEME; at < scores.length; at++) {
    const behind = top - (scores[at] as number);
    if (behind < FAR_BEHIND) odds += exp(-behind / OUTPUT_ONE);
  }
  return {
    practice: sigmoid((scores[0] as number) / OUTPUT_ONE),
    standsAlone: sigmoid((scores[1] as number) / OUTPUT_ONE),
    routine: sigmoid((scores[2] as number) / OUTPUT_ONE),
    theme: SENTENCE.themes[best - FIRST_THEME] as string,
    onTheme: 1 / odds,
  };
}

/**
 * How likely a sentence is to say how the assistant should work or answer, and not only what it should do now: from 0
 * to 1 in steps of 0.001.
 */
export const statesWayOfWorking = (sentence: string): number =>
  Math.round(1000 * judgeSentence(sentence).practice) / 1000;
