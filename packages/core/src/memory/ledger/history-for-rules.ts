// A scan changes a few sessions of thousands. Only those and their kin are read and settled; the ledger has the rest.
import type { StoredSession, Transaction } from "@pcse/store";
import type { SessionRecord } from "@pcse/types";
import { byCodePoint, isObject } from "@pcse/util";
import { oldestFirst } from "../../intake/order.ts";
import { type ProjectNames, projectNamesOf } from "../../intake/project-names.ts";
import { isChat, RECENT_SESSIONS } from "../../measure/measured-lines.ts";
import { type Facts, factsIn, finished, namesIn, settledCopiesIn } from "../history.ts";
import { readLedger, removeLedger, writeLedger } from "./files.ts";
import { kinsTouchedBy } from "./kin.ts";
import { type Ledger, ledgerOf, type Row, recordIn, tiesIn } from "./ledger.ts";

/** Once more sessions than this have changed, the ledger is written anew. */
const MOST_CHANGED = 300;

/** How the store, at one revision, differs from the ledger. */
export interface LedgerNote {
  digest: string;
  revision: string;
  /** Record keys. */
  changed: string[];
}

/** What `profileOf` takes. It gives the same items from these as from the whole store. */
export interface HistoryForRules {
  /** Every decision and every lone message, but not every session. */
  facts: Facts;
  /** Every scored session, but only the latest are sure to be whole. */
  scored: SessionRecord[];
  names: ProjectNames;
  /** To be given back next time. */
  note: LedgerNote | undefined;
}

/** From the ledger where that can be brought up to date, and else from the whole store, which gives a new ledger. */
export async function historyForRules(
  transaction: Transaction,
  home: string,
  note: LedgerNote | undefined,
): Promise<HistoryForRules> {
  const updated = await historyFromLedger(transaction, home, note);
  if (updated) return updated;
  // It may hold words that the store has erased since.
  removeLedger(home);
  const facts = await factsIn(transaction);
  const settled = settledCopiesIn(facts.sessions);
  const names = namesIn(facts);
  const digest = facts.sessions.length > 0 ? writeLedger(home, ledgerOf(facts.sessions, settled)) : undefined;
  return {
    facts,
    scored: finished(settled, names),
    names,
    note: digest === undefined ? undefined : { digest, revision: transaction.revision, changed: [] },
  };
}

/** It writes nothing. */
export async function historyFromLedger(
  transaction: Transaction,
  home: string,
  note: LedgerNote | undefined,
): Promise<HistoryForRules | undefined> {
  if (!isObject(note) || !Array.isArray(note.changed)) return undefined;
  const since = transaction.changedSince?.(note.revision);
  if (!since) return undefined;
  const changed = [...new Set([...note.changed, ...since])];
  const ledger = changed.length <= MOST_CHANGED ? readLedger(home, note.digest) : undefined;
  if (!ledger) return undefined;

  const fresh = await transaction.sessions(changed);
  const kins = kinsToRead(ledger, changed, fresh);
  const isChanged = new Set(changed);
  const others = ledger.rows.filter((row) => kins.has(row[1]) && !isChanged.has(row[0])).map((row) => row[0]);
  const sessions = [...fresh, ...(await transaction.sessions(others))];
  const decisions = await transaction.decisions();

  const kept = ledger.rows.filter((row) => !kins.has(row[1]));
  const heads = [...new Set(kept.map((row) => row[2]))].map((head) => ledger.heads[head] ?? {});
  const names = projectNamesOf([...heads, ...sessions.map(({ record }) => record)], decisions);
  return {
    facts: { sessions, decisions },
    scored: finished(merged(ledger, kept, sessions), names),
    names,
    note: { digest: note.digest, revision: transaction.revision, changed },
  };
}

/** Those that the changes touch, those with lone messages, and those of the sessions that measured lines rest on. */
function kinsToRead(
  ledger: Ledger,
  changed: readonly string[],
  fresh: readonly StoredSession[],
): Set<number> {
  const touched = kinsTouchedBy(
    changed,
    fresh.map(({ record }) => record),
    tiesIn(ledger),
  );
  const recent = ledger.rows
    .filter(({ 1: kin, 2: head, 3: body }) => body && !touched.has(kin) && !isChat(ledger.heads[head] ?? {}))
    .slice(-RECENT_SESSIONS);
  return new Set([...touched, ...ledger.messages, ...recent.map((row) => row[1])]);
}

/** In the order that settling them all together would give. */
function merged(ledger: Ledger, rows: readonly Row[], sessions: readonly StoredSession[]): SessionRecord[] {
  const places = new Map(sessions.map(({ record, place }) => [record.key, place]));
  const records: SessionRecord[] = [];
  for (const { 0: key, 2: head, 3: body } of rows) {
    if (!body) continue;
    records.push(recordIn(ledger, key, head, body));
    if (body[2] !== null) places.set(key, body[2]);
  }
  return oldestFirst(
    records.concat(settledCopiesIn(sessions)),
    (a, b) => byCodePoint(places.get(a.key) ?? "", places.get(b.key) ?? "") || byCodePoint(a.key, b.key),
  );
}
