import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { ProfileItem } from "@pcse/types";

const shared = (path: string): string => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** Those with 8 sessions and 100 typed turns. Nothing is tuned on the held-out ones. */
export const HELD_OUT = "r01 r03 r05 r07 r09 r10 r11 r12 r13 r15 r16 r18".split(" ");
export const DEVELOPMENT = "a1 a2 a3 b1 e1 f1 g1 m1 n1 o1 r02 r04 r06 r08 r14 r19".split(" ");

export const historyOf = (person: string): string =>
  shared(`${person.startsWith("r") ? "people" : "corpus"}/sessions/${person}.jsonl`);

/** For each of the person's labelled rules, best first, the exchanges that show it. */
export function labelledRulesOf(person: string): Set<string>[] {
  return readFileSync(shared("people/rules.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line): { person: string; evidence: string[] } => JSON.parse(line))
    .filter((rule) => rule.person === person)
    .map(({ evidence }) => new Set(evidence));
}

/** For each proposal, the index of the labelled rule that holds half of its evidence and that no earlier one took. */
export function hitsOf(proposals: readonly ProfileItem[], labelled: Set<string>[]): (number | undefined)[] {
  const taken = new Set<number>();
  return proposals.map(({ evidence }) => {
    const shares = labelled.map((ids, index) =>
      taken.has(index)
        ? 0
        : evidence.filter(({ exchange_id }) => ids.has(exchange_id)).length / evidence.length,
    );
    const most = Math.max(...shares);
    if (most < 0.5) return undefined;
    taken.add(shares.indexOf(most));
    return shares.indexOf(most);
  });
}
