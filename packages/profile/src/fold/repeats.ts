import { Clusters } from "../similarity/clusters.ts";
import type { Entry } from "./group.ts";
import { meaningOfQuote } from "./wordings.ts";

/** A little below the likeness at which evidence is counted together. */
const SOUNDS_THE_SAME = 0.52;

/**
 * The proposals that only repeat a stronger item, as "create a feature branch" does "work on a feature branch", each
 * with that item. Their evidence was not close enough to count as one, but the list would read as saying it twice.
 */
export function repeatsAmong(entries: readonly Entry[]): Map<Entry, Entry> {
  const shown = new Clusters<Entry>();
  const repeats = new Map<Entry, Entry>();
  const decidedThenStrongest = entries
    .filter(({ item }) => item.kind === "rule" || item.kind === "routine")
    .sort((a, b) => Number(!a.thread) - Number(!b.thread) || b.item.strength - a.item.strength);
  for (const entry of decidedThenStrongest) {
    const meaning = meaningOfQuote(entry.item.text);
    const reaches = ({ item }: Entry): boolean =>
      item.project === undefined || item.project === entry.item.project;
    const original = entry.thread
      ? undefined
      : shown.nearest(meaning, SOUNDS_THE_SAME, ({ members }) => members.every(reaches));
    if (original) repeats.set(entry, original.members[0] as Entry);
    else shown.add(entry, meaning);
  }
  return repeats;
}

export const repeatsOf = (original: Entry, entries: readonly Entry[]): Entry[] =>
  [...repeatsAmong(entries)].flatMap(([repeat, of]) => (of === original ? repeat : []));
