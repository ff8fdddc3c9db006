// Sessions that share a tie, as a fork does with its original, are kin. Each kin is settled apart from all others.
import type { SessionRecord } from "@pcse/types";
import { fnv1a } from "@pcse/util";
import { tiesOf } from "../../intake/settle.ts";

/** Cut to what the engine holds as a small integer. A collision only makes two kins one. */
const hashOf = (tie: string): number => fnv1a(tie) >> 1;

/** The number of each record's kin, and `ties`: each tie's hash, followed by its kin. */
export function findKin(records: readonly SessionRecord[]): { kins: number[]; ties: Int32Array } {
  const parents = records.map((_, index) => index);
  const rootOf = (start: number): number => {
    let at = start;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at] as number] as number;
      at = parents[at] as number;
    }
    return at;
  };
  const holders = new Map<number, number>();
  records.forEach((record, index) => {
    for (const hash of tiesOf(record).map(hashOf)) {
      const holder = holders.get(hash);
      if (holder === undefined) holders.set(hash, index);
      else parents[rootOf(index)] = rootOf(holder);
    }
  });
  const ties = new Int32Array(2 * holders.size);
  let at = 0;
  holders.forEach((holder, hash) => {
    ties[at++] = hash;
    ties[at++] = rootOf(holder);
  });
  return { kins: parents.map((_, index) => rootOf(index)), ties };
}

/** The kins that these keys belonged to, or that these records have a tie with. */
export function kinsTouchedBy(
  keys: readonly string[],
  records: readonly SessionRecord[],
  ties: Int32Array,
): Set<number> {
  const hashes = new Set([...keys, ...records.flatMap(tiesOf)].map(hashOf));
  const kins = new Set<number>();
  for (let at = 0; at < ties.length; at += 2)
    if (hashes.has(ties[at] as number)) kins.add(ties[at + 1] as number);
  return kins;
}
