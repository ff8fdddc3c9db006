export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** As `flat`, which takes ten times as long. */
export function joined<Value>(lists: readonly (readonly Value[])[]): Value[] {
  const all: Value[] = [];
  for (const list of lists) for (const value of list) all.push(value);
  return all;
}

export const distinct = <Value>(values: Iterable<Value>): Value[] => [...new Set(values)];

/** The first of the values with the highest score. */
export function best<Value>(values: Iterable<Value>, score: (value: Value) => number): Value | undefined {
  let winner: Value | undefined;
  let top = -Infinity;
  for (const value of values) {
    const points = score(value);
    if (points > top) [winner, top] = [value, points];
  }
  return winner;
}
