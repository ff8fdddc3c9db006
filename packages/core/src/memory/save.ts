import { isDeepStrictEqual } from "node:util";
import { eraseForgotten, eraseForgottenText } from "@pcse/profile/internal";
import type { StoredSession, Transaction } from "@pcse/store";
import type { Decision, SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { supersedes } from "../intake/settle.ts";

/**
 * Starts the key of a message that taught nothing. Such messages only show how much was said since a passing
 * request, so the latest few are enough, and a long chat costs no more to compile than a short one.
 */
export const QUIET = "quiet";
const MOST_QUIET = 50;

export interface SavedSessions {
  added: number;
  /** Replaced by a longer or a rescored copy. */
  updated: number;
}

/**
 * The only way that a session enters the store. It erases under the user's lock, so a forgetting holds even
 * against a scan that began before it.
 */
export async function saveSessions(
  transaction: Transaction,
  arrivals: readonly StoredSession[],
): Promise<SavedSessions> {
  if (arrivals.length === 0) return { added: 0, updated: 0 };
  const hasWords = arrivals.some(
    ({ record }) =>
      record.evidence.length > 0 || record.terms?.length || record.exchanges.some(({ quote }) => quote),
  );
  const decisions = hasWords ? await transaction.decisions() : [];
  const found = await transaction.sessions(arrivals.map(({ record }) => record.key));
  const stored = new Map(found.map((session) => [session.record.key, session]));
  const winners = new Map<string, StoredSession>();
  for (const arrival of arrivals) {
    const copy = { ...arrival, record: eraseForgotten(arrival.record, decisions) };
    const rival = winners.get(copy.record.key) ?? stored.get(copy.record.key);
    if (!rival || replaces(copy, rival)) winners.set(copy.record.key, copy);
  }
  await transaction.putSessions([...winners.values()]);
  if ([...winners.keys()].some((key) => key.startsWith(QUIET)))
    await transaction.trimSessions(QUIET, MOST_QUIET);
  const updated = [...winners.keys()].filter((key) => stored.has(key)).length;
  return { added: winners.size - updated, updated };
}

const NO_CONTENT = { key: "", session_id: "", observations: {}, evidence: [] };

/** Whether `copy` should replace `rival`. Apart from a rescoring, the same copy wins in whatever order they arrive. */
function replaces(copy: StoredSession, rival: StoredSession): boolean {
  const isRescored =
    copy.version !== undefined && rival.version !== undefined && copy.version !== rival.version;
  // A later reader may take less text from the same transcript, so a rescored copy is not judged by its size.
  const extentOf = ({ record }: StoredSession): SessionRecord => ({
    ...NO_CONTENT,
    size: isRescored ? 0 : record.size,
    exchanges: record.exchanges.map(({ at }) => ({ at })),
  });
  if (supersedes(extentOf(rival), extentOf(copy))) return false;
  if (isRescored || supersedes(extentOf(copy), extentOf(rival))) return true;
  // What was read here has its quotes and facts, which an imported copy lacks.
  if ((copy.version === undefined) !== (rival.version === undefined)) return copy.version !== undefined;
  const [ours, theirs] = [JSON.stringify(copy), JSON.stringify(rival)];
  return (ours.length - theirs.length || byCodePoint(theirs, ours)) > 0;
}

/** The only way that a decision enters the store. It carries out every forgetting, and counts what was new. */
export async function saveDecisions(
  transaction: Transaction,
  arrivals: readonly Decision[],
): Promise<number> {
  const stored = await transaction.decisions();
  const all = eraseForgottenText([...stored, ...arrivals]);
  const known = new Map(all.slice(0, stored.length).map((decision) => [identityOf(decision), decision]));
  const added = new Map(all.slice(stored.length).map((decision) => [identityOf(decision), decision]));
  for (const [identity, held] of known) {
    // A draft that first came in a file without quotes takes them from a later one.
    if (countQuotes(added.get(identity)) <= countQuotes(held)) added.delete(identity);
  }

  const outdated = stored.filter((decision, index) => !isDeepStrictEqual(decision, all[index]));
  await transaction.deleteDecisions(outdated);
  await transaction.putDecisions(outdated.length > 0 ? all : [...added.values()]);

  const forgets = [...added.values()].some(({ action }) => action === "forget");
  if (forgets) {
    const changed = (await transaction.sessions()).flatMap((session) => {
      const record = eraseForgotten(session.record, all);
      return record === session.record ? [] : [{ ...session, record }];
    });
    await transaction.putSessions(changed);
  }
  return added.size;
}

const countQuotes = (decision: Decision | undefined): number =>
  decision?.cites?.filter(({ quote }) => quote).length ?? 0;

/** Equal for decisions with the same content, apart from the words of their citations. */
export const identityOf = (decision: Decision): string =>
  JSON.stringify(decision, Object.keys(decision).sort());
