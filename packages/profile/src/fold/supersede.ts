import { familyOf } from "../catalogue/codes.ts";
import { append, distinct } from "../collections.ts";
import { findDefinition } from "../extract/terms.ts";
import { lower } from "../identity/lower.ts";
import { type Stance, stancesOf } from "../similarity/compare.ts";
import { statementOf } from "../similarity/statement.ts";
import { isAhead } from "../time.ts";
import type { Entry } from "./group.ts";

/** When the person last stood behind it, by saying or by approving it. */
function lastAffirmed({ mentions, thread, accepted }: Entry, now: number): { time: number; order: number } {
  const { time = 0, order = -1 } = mentions.at(-1) ?? {};
  const approval = thread?.inForce.findLast(({ action, text }) => action === "accept" || text !== undefined);
  const approvedAt = accepted && approval ? Date.parse(approval.made_at ?? approval.at) : 0;
  return { time: Math.max(0, ...[time, approvedAt].filter((each) => !isAhead(each, now))), order };
}

/** A rule of one project is only an exception to a global rule, and no concern of another project. */
const reaches = (newer: Entry, older: Entry): boolean =>
  newer.item.project === undefined || newer.item.project === older.item.project;

/** Nothing that the person has not confirmed puts out what they have. */
function outranks(newer: Entry, older: Entry): boolean {
  if (older.item.status !== "active") return true;
  return newer.item.status === "active" && !(newer.passing && older.accepted);
}

function stancesOfItem({ item: { kind, code, text } }: Entry): Stance[] {
  if (code) return [{ question: `code ${familyOf(code)}`, answer: code }];
  if (kind === "rule") return stancesOf(statementOf(text));
  const definition = kind === "term" && findDefinition(text);
  return definition ? [{ question: `term ${lower(definition.term)}`, answer: definition.meaning }] : [];
}

/** The entries that no newer one contradicts. Each lists, in `history`, those that it has put out. */
export function supersede(entries: readonly Entry[], now: number): Entry[] {
  const newestFirst = entries
    .filter(({ item }) => item.status !== "rejected")
    .map((entry) => ({ entry, stances: stancesOfItem(entry), ...lastAffirmed(entry, now) }))
    .sort((a, b) => b.time - a.time || b.order - a.order);

  const superseded = new Set<Entry>();
  const byQuestion = new Map<string, Map<string, Entry[]>>();
  for (const { entry, stances } of newestFirst) {
    const rivals = distinct(
      stances.flatMap(({ question, answer }) =>
        [...(byQuestion.get(question) ?? [])].flatMap(([other, list]) => (other === answer ? [] : list)),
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
    for (const { question, answer } of stances) {
      const byAnswer = byQuestion.get(question) ?? new Map<string, Entry[]>();
      byQuestion.set(question, byAnswer);
      append(byAnswer, answer, entry);
    }
  }
  return entries.filter((entry) => !superseded.has(entry));
}
