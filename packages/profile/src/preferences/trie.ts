interface Node<Value> {
  next: Map<number, Node<Value>>;
  values: Value[];
}

/** Finds which of many keys a text holds, in one pass over the text. */
export class Trie<Value> {
  readonly #root: Node<Value> = { next: new Map(), values: [] };
  /** A bit for how each key begins, so that most places cost one look at an array. */
  readonly #openings = new Uint8Array(1 << 15);
  /** The same for keys too short to fill an opening, by their first character. */
  readonly #initials = new Uint8Array(1 << 16);

  add(key: string, value: Value): void {
    let node = this.#root;
    for (let place = 0; place < key.length; place++) {
      const child = node.next.get(key.charCodeAt(place)) ?? { next: new Map(), values: [] };
      node.next.set(key.charCodeAt(place), child);
      node = child;
    }
    node.values.push(value);
    if (key.length >= 3)
      this.#openings[shift(shift(key.charCodeAt(0), key.charCodeAt(1)), key.charCodeAt(2))] = 1;
    else this.#initials[key.charCodeAt(0)] = 1;
  }

  /** The values of the keys in the text. That of the empty key is in every text. */
  find(text: string): Set<Value> {
    const found = new Set(this.#root.values);
    let ahead = shift(text.charCodeAt(0), text.charCodeAt(1));
    for (let start = 0; start < text.length; start++) {
      const first = text.charCodeAt(start);
      ahead = shift(ahead, start + 2 < text.length ? text.charCodeAt(start + 2) : 0);
      if (this.#openings[ahead] === 0 && this.#initials[first] === 0) continue;
      let node = this.#root.next.get(first);
      for (let place = start + 1; node; place++) {
        for (const value of node.values) found.add(value);
        node = place < text.length ? node.next.get(text.charCodeAt(place)) : undefined;
      }
    }
    return found;
  }
}

/** A rolling hash of the last three characters. */
function shift(hash: number, unit: number): number {
  return ((hash << 5) ^ unit) & 0x7fff;
}
