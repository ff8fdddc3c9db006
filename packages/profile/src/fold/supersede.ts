import { append, distinct } from "../collections.ts";
import { slotOf } from "../identity/topics.ts";
import type { Entry } from "./group.ts";

/** When the person last stood behind it, by saying or by approving it. */
function lastAffirmed({ mentions, thread, accepted }: Entry): { time: number; order: number } {
  const { time = 0, order = -1 } = mentions.at(-1) ?? {};
  const approval = thread?.inForce.findLast(({ action, text }) => action === "accept" || text !== undefined);
  return { time: accepted && approval ? Math.max(time, Date.parse(approval.at)) : time, order };
}

/** A rule of one project is only an exception to a global rule, and no concern of another project. */
const reaches = (newer: Entry, older: Entry): boolean =>
  newer.item.project === undefined || newer.item.project === older.item.project;

/** Nothing that the person has not confirmed puts out what they have. */
function outranks(newer: Entry, older: Entry): boolean {
  if (older.item.status !== "active") return true;
  return newer.item.status === "active" && !(newer.passing && older.accepted);
}

/** The entries that no newer one contradicts. Each lists, in `history`, those that it has put out. */
export function supersede(entries: readonly Entry[]): Entry[] {
  const newestFirst = entries
    .filter(({ item, slots }) => item.status !== "rejected" && slots.length > 0)
    .map((entry) => ({ entry, ...lastAffirmed(entry) }))
    .sort((a, b) => b.time - a.time || b.order - a.order);

  const superseded = new Set<Entry>();
  const fillers = new Map<string, Map<string, Entry[]>>();
  for (const { entry } of newestFirst) {
    const rivals = distinct(
      entry.slots.flatMap((slot) =>
        [...(fillers.get(slotOf(slot)) ?? [])].flatMap(([other, list]) => (other === slot ? [] : list)),
      ),
    ).filter((newer) => reaches(newer, entry));

    const winner = rivals.find((newer) => outranks(newer, entry));
    const { id, text, evidence } = entry.item;
    if (winner) {
      const at = evidence.at(-1)?.at;
      winner.item.history = [...(winner.item.history ?? []), { id, text, ...(at && { at }) }];
      superseded.add(entry);
      continue;
    }
    for (const { item } of rivals) {
      item.status = "proposed";
      delete item.active_since;
      item.replaces = [...(item.replaces ?? []), id];
    }
    for (const slot of entry.slots) {
      const values = fillers.get(slotOf(slot)) ?? new Map<string, Entry[]>();
      fillers.set(slotOf(slot), values);
      append(values, slot, entry);
    }
  }
  return entries.filter((entry) => !superseded.has(entry));
}
