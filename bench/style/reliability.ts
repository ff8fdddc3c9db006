import { foldStyle, onEvenScale, TRAIT_NAMES, TRAITS } from "@pcse/style/internal";
import type { Person } from "./people.ts";

const SPLITS = 100;

export const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

export function pearson(pairs: [number, number][]): number {
  const [x, y] = [mean(pairs.map(([a]) => a)), mean(pairs.map(([, b]) => b))];
  const moment = (term: (a: number, b: number) => number): number =>
    mean(pairs.map(([a, b]) => term(a - x, b - y)));
  return moment((a, b) => a * b) / Math.sqrt(moment((a) => a * a) * moment((_, b) => b * b));
}

export const halves = <Item>(items: Item[]): [Item[], Item[]] => [
  items.slice(0, items.length >> 1),
  items.slice(items.length >> 1),
];

function shuffler(): <Item>(items: Item[]) => Item[] {
  let seed = 1;
  const next = (): number => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  return (items) =>
    items
      .map((item) => ({ item, key: next() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
}

/** For each trait, the correlation across people of its values in two halves of their sessions. */
function agreement(histories: Person["records"][]): number[] {
  const styles = histories.map((records) => halves(records).map((half) => foldStyle(half).traits));
  return TRAIT_NAMES.map((name) =>
    pearson(
      styles.flatMap(([first, second]): [number, number][] => {
        const [a, b] = [first?.[name].value, second?.[name].value];
        const { unit } = TRAITS[name];
        return a == null || b == null ? [] : [[onEvenScale(unit, a), onEvenScale(unit, b)]];
      }),
    ),
  );
}

/** Split-half reliability, as the mean of random splits with the Spearman–Brown step, and earlier against later. */
export function reliabilities(people: Person[]): { reliability: number; overTime: number }[] {
  const shuffled = shuffler();
  const splits = Array.from({ length: SPLITS }, () =>
    agreement(people.map(({ records }) => shuffled(records))),
  );
  return agreement(people.map(({ records }) => records)).map((overTime, trait) => {
    const half = mean(splits.map((split) => split[trait] ?? Number.NaN).filter(Number.isFinite));
    return { reliability: (2 * half) / (1 + half), overTime };
  });
}
