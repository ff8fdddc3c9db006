import { isObject } from "@pcse/types/internal";
import { dimensionText } from "./canonical.ts";
import { computeNamed, type HashRecord, verifyNamed } from "./compute.ts";

export interface HashDiff {
  match: boolean;
  hash_a: string;
  hash_b: string;
  /** Those whose 10-decimal text differs. Empty where the names differ. */
  changed_dims: { name: string; from: number; to: number; delta: number }[];
  schema_match: boolean;
}

type Diffable = HashRecord | readonly number[] | { vector: readonly number[] };

/** What changed from `a` to `b`. A record whose hash is not its vector's is refused. */
export function diff(a: Diffable, b: Diffable): HashDiff {
  const before = recordOf(a, "a");
  const after = recordOf(b, "b");
  const afterByName = new Map(after.names.map((name, index) => [name, after.vector[index] ?? 0]));
  const sameNames =
    before.names.length === afterByName.size && before.names.every((name) => afterByName.has(name));

  const changes = (sameNames ? before.names : []).flatMap((name, index) => {
    const from = before.vector[index] ?? 0;
    const to = afterByName.get(name) ?? 0;
    return dimensionText(from) === dimensionText(to) ? [] : [{ name, from, to, delta: to - from }];
  });
  return {
    match: before.hash === after.hash,
    hash_a: before.hash,
    hash_b: after.hash,
    changed_dims: changes,
    schema_match: sameNames,
  };
}

function recordOf(value: unknown, field: string): HashRecord {
  if (!isObject(value)) return computeNamed(value, undefined, `${field}.`);
  const claimsHash = "hash" in value || "canonical" in value;
  return claimsHash ? verifyNamed(value, field) : computeNamed(value.vector, value.names, `${field}.`);
}
