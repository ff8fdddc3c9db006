import { Clusters } from "../similarity/clusters.ts";
import type { Entry } from "./group.ts";
import { memoised } from "./memo.ts";
import { meaningOfQuote } from "./wordings.ts";

/** A little below the likeness at which evidence is counted together. */
const SOUNDS_THE_SAME = 0.52;

/**
 * The proposals that only repeat a stronger item, as "create a feature branch" does "work on a feature branch", each
 * with that item. Their evidence was not close enough to count as one, but the list would read as saying it twice.
 */
export function repeatsAmong(entries: readonly Entry[]): Map<Entry, Entry> {
  const decidedThenStrongest = entries
    .filter(({ item }) => item.kind === "rule" || item.kind === "routine")
    .sort((a, b) => Number(!a.thread) - Number(!b.thread) || b.item.strength - a.item.strength);
  const originals = originalsOf(
    decidedThenStrongest.map(({ item: { text, project }, thread }) => ({
      text,
      project,
      isDecided: !!thread,
    })),
  );
  const repeats = new Map<Entry, Entry>();
  for (const [index, entry] of decidedThenStrongest.entries()) {
    const original = decidedThenStrongest[originals[index] as number];
    if (original) repeats.set(entry, original);
  }
  return repeats;
}

/** For each item, the index of the earlier one that it repeats, or -1. */
const originalsOf = memoised("repeats", (items: { text: string; project?: string; isDecided: boolean }[]) => {
  const shown = new Clusters<number>();
  return items.map(({ text, project, isDecided }, index) => {
    const meaning = meaningOfQuote(text);
    const reaches = (other: number): boolean => [undefined, project].includes(items[other]?.project);
    const original = isDecided
      ? undefined
      : shown.nearest(meaning, SOUNDS_THE_SAME, ({ members }) => members.every(reaches));
    if (!original) shown.add(index, meaning);
    return original?.members[0] ?? -1;
  });
});

export const repeatsOf = (original: Entry, entries: readonly Entry[]): Entry[] =>
  [...repeatsAmong(entries)].flatMap(([repeat, of]) => (of === original ? repeat : []));
