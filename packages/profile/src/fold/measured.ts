import { isRejected, type Thread } from "../decisions/threads.ts";
import { digest, idOf } from "../identity/hashes.ts";
import type { Entry } from "./group.ts";

/** A line that rests on a measurement, and on nothing that the person said. */
export interface MeasuredLine {
  /** Stable, since the item's id is made from it. */
  name: string;
  text: string;
  /** The figure behind it. */
  support: string;
}

/** It ranks below most of what the person said themselves. */
const STRENGTH = 0.2;

/** The entries, and one for each line. A line is active until it is rejected, and a rewording takes its place. */
export function withMeasured(entries: Entry[], lines: readonly MeasuredLine[], threads: Thread[]): Entry[] {
  const measured = lines.flatMap(({ name, text, support }, index): Entry[] => {
    const id = idOf(digest(`measured ${name}`));
    const thread = threads.find((one) => one.id === id);
    const decisions = thread?.inForce ?? [];
    if (thread && (decisions.length === 0 || decisions.some(({ action }) => action === "edit"))) return [];
    const item: Entry["item"] = {
      id,
      kind: "preference",
      text,
      status: thread && isRejected(thread) ? "rejected" : "active",
      measured: support,
      strength: STRENGTH - index / 100,
      times: 0,
      sessions: 0,
      evidence: [],
    };
    const group = { kind: item.kind, code: undefined, mentions: [], anchors: [], thread };
    return [{ ...group, item, accepted: false, passing: false }];
  });
  const ids = new Set(measured.map(({ item }) => item.id));
  return [...entries.filter(({ item }) => !ids.has(item.id)), ...measured];
}
