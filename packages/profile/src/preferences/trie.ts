const COLUMNS = 64;

/** Many characters share a column, so a node keeps its keys, and a find is checked against them. */
const columnOf = (unit: number): number => (unit < 128 ? unit & 31 : 32 + ((unit ^ (unit >> 5)) & 31));

/** Finds which of many keys a text holds, with one array look-up for most characters. */
export class Trie<Value> {
  /** For each node and column, the next node. Node 0 is the root, and also stands for none. */
  #next = new Int32Array(COLUMNS * 256);
  readonly #endings: (Map<string, Value[]> | undefined)[] = [undefined];

  add(key: string, value: Value): void {
    let node = 0;
    for (let place = 0; place < key.length; place++) {
      const cell = node * COLUMNS + columnOf(key.charCodeAt(place));
      node = this.#next[cell] || this.#grow();
      this.#next[cell] = node;
    }
    const keys = this.#endings[node] ?? new Map<string, Value[]>();
    this.#endings[node] = keys.set(key, [...(keys.get(key) ?? []), value]);
  }

  /** The values of the keys in the text. That of the empty key is in every text. */
  find(text: string): Set<Value> {
    const next = this.#next;
    const found = new Set(this.#endings[0]?.get(""));
    for (let start = 0; start < text.length; start++) {
      let node = 0;
      for (let place = start; place < text.length; place++) {
        node = next[node * COLUMNS + columnOf(text.charCodeAt(place))] ?? 0;
        if (node === 0) break;
        const values = this.#endings[node]?.get(text.slice(start, place + 1));
        if (values) for (const value of values) found.add(value);
      }
    }
    return found;
  }

  #grow(): number {
    const node = this.#endings.push(undefined) - 1;
    if ((node + 1) * COLUMNS > this.#next.length) {
      const larger = new Int32Array(this.#next.length * 2);
      larger.set(this.#next);
      this.#next = larger;
    }
    return node;
  }
}
