import { isDeepStrictEqual } from "node:util";
import { eraseForgotten } from "@pcse/profile";
import { eraseForgottenText, isForgottenSession, wordsIn } from "@pcse/profile/internal";
import type { StoredSession, Transaction } from "@pcse/store";
import type { Decision, SessionRecord } from "@pcse/types";
import { replaces, withBestName } from "./copies.ts";
import { followRenames, renameBetween } from "./renames.ts";

/**
 * Starts the key of a message that taught nothing. Such messages only show how much was said since a passing
 * request, so the latest few are enough, and a long chat costs no more to compile than a short one.
 */
export const QUIET = "quiet";
const MOST_QUIET = 50;

export interface SavedSessions {
  added: number;
  /** Replaced by a longer copy, or by a new reading of their file. */
  updated: number;
  /** The keys of those that a shorter reading replaced. Another file may still hold a longer copy. */
  shortened: string[];
}

/**
 * The only way that a session enters the store. It erases under the user's lock, so a forgetting holds even
 * against a scan that began before it.
 */
export async function saveSessions(
  transaction: Transaction,
  arrivals: readonly StoredSession[],
): Promise<SavedSessions> {
  if (arrivals.length === 0) return { added: 0, updated: 0, shortened: [] };
  const decisions = await transaction.decisions();
  const found = await transaction.sessions(arrivals.map(({ record }) => record.key));
  const stored = new Map(found.map((session) => [session.record.key, session]));
  const winners = new Map<string, StoredSession>();
  for (const arrival of arrivals) {
    if (isForgottenSession(arrival.record.session_id, decisions)) continue;
    const rival = winners.get(arrival.record.key) ?? stored.get(arrival.record.key);
    const copy = withBestName({ ...arrival, record: eraseForgotten(arrival.record, decisions) }, rival);
    if (!rival || replaces(copy, rival)) winners.set(copy.record.key, keepingSeenAt(copy, rival));
  }
  await transaction.putSessions([...winners.values()]);
  if ([...winners].some(([key, { record }]) => losesWords(stored.get(key)?.record, record)))
    await transaction.noteErasure();
  if ([...winners.keys()].some((key) => key.startsWith(QUIET)))
    await transaction.trimSessions(QUIET, MOST_QUIET);
  const replacements = [...winners].flatMap(([key, { record: after }]) => {
    const before = stored.get(key)?.record;
    return before ? [{ key, before, after }] : [];
  });
  await followRenames(
    transaction,
    replacements.flatMap(({ before, after }) => renameBetween(before, after)),
  );
  const shortened = replacements.flatMap(({ key, before, after }) => (after.size < before.size ? key : []));
  return { added: winners.size - replacements.length, updated: replacements.length, shortened };
}

/** A session that only grows keeps its quotes, and may trade one shared term for another. */
function losesWords(old: SessionRecord | undefined, next: SessionRecord): boolean {
  if (!old) return false;
  const hasOnlyGrown =
    next.size > old.size && old.exchanges.every(({ key }, index) => key === next.exchanges[index]?.key);
  const kept = new Set(wordsIn(next));
  return wordsIn(hasOnlyGrown ? { ...old, terms: [] } : old).some((words) => !kept.has(words));
}

/** Dates that were once in the future stay distrusted when the same session is read again after them. */
function keepingSeenAt(copy: StoredSession, rival: StoredSession | undefined): StoredSession {
  const seen_at = rival?.record.seen_at;
  const isSame = rival?.record.exchanges.at(-1)?.at === copy.record.exchanges.at(-1)?.at;
  return seen_at && isSame ? { ...copy, record: { ...copy.record, seen_at } } : copy;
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
  if (forgets) await eraseFromSessions(transaction, all);
  if (forgets || outdated.length > 0) await transaction.noteErasure();
  return added.size;
}

async function eraseFromSessions(transaction: Transaction, decisions: readonly Decision[]): Promise<void> {
  const gone: string[] = [];
  const changed: StoredSession[] = [];
  for (const session of await transaction.sessions()) {
    const record = eraseForgotten(session.record, decisions);
    if (isForgottenSession(record.session_id, decisions)) gone.push(record.key);
    else if (record !== session.record) changed.push({ ...session, record });
  }
  await transaction.deleteSessions(gone);
  await transaction.putSessions(changed);
}

const countQuotes = (decision: Decision | undefined): number =>
  decision?.cites?.filter(({ quote }) => quote).length ?? 0;

/** Equal for decisions with the same content, apart from the words of their citations. */
export const identityOf = (decision: Decision): string =>
  JSON.stringify(decision, Object.keys(decision).sort());
