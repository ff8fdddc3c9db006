// Closed classes of words. A phrase is matched on whole words, and Chinese has a word for each character.
import { maskCode, words } from "@pcse/text";

type Cue = (said: readonly string[], at: number) => boolean;

/** Whether one of the phrases starts at a place. */
function cue(phrases: string): Cue {
  const byOpener = new Map<string | undefined, string[][]>();
  for (const phrase of phrases.split(",").map(words)) {
    byOpener.set(phrase[0], [...(byOpener.get(phrase[0]) ?? []), phrase]);
  }
  return (said, at) =>
    byOpener.get(said[at])?.some((phrase) => phrase.every((word, index) => said[at + index] === word)) ??
    false;
}

export function countOf(wanted: Cue, said: readonly string[]): number {
  let count = 0;
  for (let at = 0; at < said.length; at++) if (wanted(said, at)) count++;
  return count;
}

/** Whether a text holds a path, an identifier, a link or code in backticks. */
export const namesCode = (text: string): boolean => /zz(?:code|path|name|url)/.test(maskCode(text));

export const ASSENT: Cue =
  cue(`yes, y, yeah, yep, yup, ok, okay, k, sure, approve, approved, proceed, continue, go,
  lgtm, confirm, confirmed, agreed, do it, let's do, lets do, please do, sounds good, looks good, makes sense, carry on,
  keep going, 好, 可以, 是的, 继续, 行, 同意, はい, 続け, 네, да, так, sim, sí, oui, ja`);

export const WHY: Cue =
  cue(`why, explain, understand, how does, how is, how are, how come, what is, what's, what does,
  what are, difference, walk me, 为什么, 为啥, 解释, 是什么, なぜ, 왜, почему, чому, pourquoi, por que, por qué, warum`);

export const COURTESY: Cue =
  cue(`please, pls, plz, thanks, thank you, thx, sorry, can you, could you, would you,
  请, 谢谢, 麻烦, ください, 주세요, пожалуйста, будь ласка, por favor, merci, bitte`);

export const WE: Cue = cue("we, we're, we'll, we've, let's, lets, our, us, 我们, 咱们");

export const TENTATIVE: Cue =
  cue(`maybe, perhaps, probably, might, i think, i guess, i feel, i wonder, not sure,
  可能, 也许, 我觉得`);

export const ENGLISH: Cue =
  cue(`the, to, is, it, and, of, in, that, this, for, you, we, i, can, be, not, with, on, are,
  have, what, should`);

/** Function words of the larger languages that are written much like English. Others show by their letters. */
export const NOT_ENGLISH: Cue =
  cue(`de, que, le, la, les, el, los, un, une, una, uma, et, en, est, pas, pour, para, por,
  con, dans, des, du, je, che, non, der, das, und, ist, nicht, ich, mit, het, een, yang, dan, nie, bir`);

/** What people say to someone, and programs seldom print. */
export const ADDRESS: Cue =
  cue(`i, i'm, me, my, you, your, u, we, our, let's, it, it's, this, that, these, still, again, but, so,
  why, what, how, please, can, should, don't, doesn't, isn't, now, just, also, ok, hmm, fix, wrong`);
