import { PcseError } from "@pcse/types";
import { expectFinite, expectList, invalid, isObject, sum } from "@pcse/types/internal";
import { normalize } from "./norm.ts";

type Comparable = readonly number[] | { embedding: readonly number[]; baseline?: string };

/** The cosine of two embeddings or plain lists of one length, from −1 to 1. It is 0 if either is zero. */
export function compare(a: Comparable, b: Comparable): number {
  const left = valuesOf(a, "a");
  const right = valuesOf(b, "b");
  if (left.length !== right.length) throw invalid("b", `a list of ${left.length}, as a is`, right);
  if ("embedding" in a && "embedding" in b && a.baseline !== b.baseline) {
    const message = `a and b must be standardised alike, but their baselines are ${a.baseline ?? "none"} and ${b.baseline ?? "none"}`;
    throw new PcseError("invalid_input", message, { field: "b.baseline" });
  }
  const { unit } = normalize(right);
  const cosine = sum(normalize(left).unit.map((value, index) => value * (unit[index] ?? 0)));
  return Math.max(-1, Math.min(1, cosine));
}

function valuesOf(value: unknown, field: string): number[] {
  return isObject(value)
    ? expectList(value.embedding, `${field}.embedding`, expectFinite)
    : expectList(value, field, expectFinite);
}
