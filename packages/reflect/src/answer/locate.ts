import { sentences } from "@pcse/text";

/** A Chinese or Japanese character, or a run of other letters and digits. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+/gu;
/** One word shorter than this, such as "the", is in too many messages to show anything. */
const SHORTEST_LONE_WORD = 4;
const LONGEST_QUOTE = 240;

interface Word {
  text: string;
  start: number;
  end: number;
}

const wordsOf = (text: string): Word[] =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    text: word.normalize("NFKC").toLowerCase(),
    start: index,
    end: index + word.length,
  }));

/**
 * The sentences of a message that hold the cited words, or nothing if it does not hold them. The words must stand
 * whole and in a row. Case and punctuation may differ, since models tidy those as they copy.
 */
export function quoteHolding(
  message: string,
  cited: string,
  { isTerm }: { isTerm: boolean },
): string | undefined {
  const all = wordsOf(message);
  const wanted = wordsOf(cited);
  const isSlight = wanted.length === 1 && (wanted[0]?.text.length ?? 0) < SHORTEST_LONE_WORD;
  if (wanted.length === 0 || (isSlight && !isTerm && all.length > 1)) return undefined;
  const first = all.findIndex((_, index) =>
    wanted.every(({ text }, offset) => all[index + offset]?.text === text),
  );
  if (first < 0) return undefined;

  const { start } = all[first] as Word;
  const { end } = all[first + wanted.length - 1] as Word;
  const around = sentences(message).filter((sentence) => sentence.start < end && sentence.end > start);
  const [from, to] = [around[0]?.start ?? start, around.at(-1)?.end ?? end];
  if (to - from <= LONGEST_QUOTE) return message.slice(from, to).replace(/^… /, "");

  const margin = Math.max(0, LONGEST_QUOTE - (end - start)) / 2;
  const near = all.filter(
    (word) => word.start >= Math.max(from, start - margin) && word.end <= Math.min(to, end + margin),
  );
  const [head, tail] = [near[0]?.start ?? start, near.at(-1)?.end ?? end];
  return `${head > from ? "…" : ""}${message.slice(head, tail)}${tail < to - 1 ? "…" : ""}`;
}
