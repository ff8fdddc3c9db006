import type { Decision, ItemKind } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { append } from "../collections.ts";
import { codeWording, idOf } from "../identity/hashes.ts";

/** All the decisions on one item, oldest first, and what they come to. */
export interface Thread {
  id: string;
  kind: ItemKind;
  decisions: Decision[];
  /** Those that no forgetting has cancelled. None means that the item is forgotten. */
  inForce: Decision[];
  code: string | undefined;
  /** The project that `add` was given, whatever the evidence says. */
  pinned: string | undefined;
}

/** In the order of the tie-break: at one instant, the more cautious decision counts as the later. */
export const ACTIONS: Decision["action"][] = [
  "propose",
  "helpful",
  "unhelpful",
  "accept",
  "add",
  "edit",
  "reject",
  "forget",
];

function inOrder(a: Decision, b: Decision): number {
  return (
    Date.parse(a.at) - Date.parse(b.at) ||
    ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action) ||
    byCodePoint(a.item_id, b.item_id) ||
    byCodePoint(a.text ?? "", b.text ?? "") ||
    byCodePoint(a.project ?? "", b.project ?? "")
  );
}

/** Sorts decisions into threads, whatever their order. The thread that was decided on last comes last. */
export function threadsOf(decisions: readonly Decision[]): Thread[] {
  const sorted = decisions.filter(({ action }) => action !== "merge").sort(inOrder);
  const pinnedIds = new Set(sorted.filter(pins).map(({ item_id }) => item_id));
  // Preferences and free text never share a thread, and the same words added to two projects stay two items.
  const namesOf = (decision: Decision): string[] =>
    decision.code || pinnedIds.has(decision.item_id)
      ? [nameOf(decision)]
      : [nameOf(decision), ...decision.wordings];

  const sets = new DisjointSets();
  for (const decision of sorted) if (decision.action !== "propose") sets.join(namesOf(decision));
  // A proposal is not the person's word: it may join a thread, but never ties two together.
  for (const decision of sorted) {
    if (decision.action !== "propose") continue;
    const names = namesOf(decision);
    const known = names.find((name) => sets.has(name));
    sets.join(known ? [known, nameOf(decision)] : names);
  }

  const byRoot = new Map<string, Decision[]>();
  for (const decision of sorted) append(byRoot, sets.find(nameOf(decision)), decision);
  return [...byRoot.values()]
    .map(settle)
    .sort((a, b) => inOrder(a.decisions.at(-1) as Decision, b.decisions.at(-1) as Decision));
}

const nameOf = ({ code, item_id }: Decision): string => (code ? `code ${code}` : `id ${item_id}`);

export const approves = ({ action }: Decision): boolean =>
  action === "accept" || action === "add" || action === "edit";

const pins = (decision: Decision): boolean => decision.action === "add" && decision.project !== undefined;

function settle(decisions: Decision[]): Thread {
  const first = decisions.find(({ action }) => action !== "propose") ?? (decisions[0] as Decision);
  const forgottenAt = decisions.findLastIndex(({ action }) => action === "forget");
  const revivedAt = decisions.findIndex(({ action }, index) => action === "add" && index > forgottenAt);
  let inForce = decisions;
  if (forgottenAt >= 0) inForce = revivedAt < 0 ? [] : decisions.slice(revivedAt);
  return {
    id: first.code ? idOf(codeWording(first.code)) : first.item_id,
    kind: first.code ? "preference" : first.kind,
    decisions,
    inForce,
    code: first.code,
    pinned: decisions.find(pins)?.project,
  };
}

class DisjointSets {
  readonly #parents = new Map<string, string>();

  has(name: string): boolean {
    return this.#parents.has(name);
  }

  find(name: string): string {
    let root = name;
    for (let up = this.#parents.get(root); up && up !== root; up = this.#parents.get(root)) root = up;
    this.#parents.set(name, root);
    return root;
  }

  join(names: string[]): void {
    const roots = names.map((name) => this.find(name));
    for (const root of roots) this.#parents.set(root, roots[0] as string);
  }
}

/** Whether the last verdict on it is a rejection. */
export const isRejected = ({ inForce }: Thread): boolean =>
  inForce.findLast((decision) => decision.action === "reject" || approves(decision))?.action === "reject";
