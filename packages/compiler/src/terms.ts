import { words } from "@pcse/text";

const STOP_WORDS = new Set(
  `a an the and or but of to in on at by for with from as is are be been was were it its this that these those they
   them their there i me my we us our you your do does did have has will would should shall must can could may might
   please always ever any all every each some so if when then than just also too very it's i'm i'd you're don't let's here what
   which how sure make ensure remember need want like prefer now about into
   的 了 吗 呢 吧 啊 我 你 请 是 在 和 与 把 这 那 个 一 都 要 就 也 得 地 们 里 下 给 时`.split(/\s+/),
);

const ENDINGS = /(?:ations?|ings?|ies|ied|ed|es|(?<!s)s|ly|e|y)$/;
const DOUBLED = /([b-df-hj-np-tv-z])\1$/;
const SHORTEST_STEM = 3;

/** A rough stem: enough to match "commits" with "committing". */
export function stem(word: string): string {
  const bare = word.replace(ENDINGS, "");
  return bare.length < SHORTEST_STEM ? word : bare.replace(DOUBLED, "$1");
}

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

function isHan(word: string): boolean {
  return word >= "\u3400" && word < "\ua000";
}

/** What a text is searched by: stems, and pairs of Chinese characters, since one alone says little. */
export function searchTerms(text: string): string[] {
  return words(text).flatMap((word, index, all) => {
    if (isStopWord(word)) return [];
    if (!isHan(word)) return [stem(word)];
    const next = all[index + 1];
    return next && isHan(next) && !isStopWord(next) ? [word + next] : [];
  });
}
