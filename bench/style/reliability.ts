const SPLITS = 100;

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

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

type Measure<Session> = (sessions: Session[]) => (number | undefined)[];

/** For each value of a measure, its correlation across people between two halves of their sessions. */
function agreement<Session>(histories: Session[][], measure: Measure<Session>): number[] {
  const people = histories.map((sessions) => halves(sessions).map(measure));
  return (people[0]?.[0] ?? []).map((_, index) =>
    pearson(
      people.flatMap(([first, second]): [number, number][] => {
        const [a, b] = [first?.[index], second?.[index]];
        return a === undefined || b === undefined ? [] : [[a, b]];
      }),
    ),
  );
}

/** Reliability, as the mean of random splits with the Spearman–Brown step; and the earlier half against the later. */
export function splitHalf<Session>(
  histories: Session[][],
  measure: Measure<Session>,
): { reliability: number; overTime: number }[] {
  const shuffled = shuffler();
  const splits = Array.from({ length: SPLITS }, () => agreement(histories.map(shuffled), measure));
  return agreement(histories, measure).map((overTime, index) => {
    const half = mean(splits.map((split) => split[index] ?? Number.NaN).filter(Number.isFinite));
    return { reliability: (2 * half) / (1 + half), overTime };
  });
}
