/** A fixed table from hashed keys to whole numbers. Several times as fast as a Map, and scoring is mostly look-ups. */
export class KeyTable {
  /** Each key plus one, since 0 marks a free slot, and then its value. */
  readonly #slots: Int32Array;
  readonly #mask: number;

  constructor(capacity: number) {
    this.#slots = new Int32Array(8 << (32 - Math.clz32(capacity)));
    this.#mask = this.#slots.length - 2;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    for (let slot = key & this.#mask; ; slot = (slot + 2) & this.#mask) {
      const held = slots[slot];
      if (held === 0 || held === key + 1) return slot;
    }
  }

  /** 0 for a key that it does not hold. */
  get(key: number): number {
    return this.#slots[this.#slotOf(key) + 1] as number;
  }

  set(key: number, value: number): void {
    const slot = this.#slotOf(key);
    this.#slots[slot] = key + 1;
    this.#slots[slot + 1] = value;
  }
}
