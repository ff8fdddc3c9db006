import { buildProfile, type Profile } from "@pcse/profile";
import type { Snapshot, StoredSession, Transaction } from "@pcse/store";
import type { SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import type { Context } from "../context/context.ts";
import {
  type ProjectNames,
  projectNamesOf,
  withPresentName,
  withPresentNames,
} from "../intake/project-names.ts";
import { settleCopies } from "../intake/settle.ts";
import { withoutTemplates } from "../intake/templates.ts";
import { measuredLines } from "../measure/measured-lines.ts";

export type Facts = Pick<Snapshot, "sessions" | "decisions">;

export const factsIn = async (transaction: Transaction): Promise<Facts> => ({
  sessions: await transaction.sessions(),
  decisions: await transaction.decisions(),
});

/** A lone message has no reply, so no scorer has seen it. */
export const isScored = (record: SessionRecord): boolean => Object.keys(record.observations).length > 0;

/** The stored records in an order that does not depend on when each arrived. */
export function inStableOrder(sessions: readonly StoredSession[]): SessionRecord[] {
  return sessions
    .toSorted((a, b) => byCodePoint(a.place ?? "", b.place ?? "") || byCodePoint(a.record.key, b.record.key))
    .map(({ record }) => record);
}

export const namesIn = ({ sessions, decisions }: Facts): ProjectNames =>
  projectNamesOf(
    sessions.map(({ record }) => record),
    decisions,
  );

/** The scored sessions, oldest first, with each exchange counted once and each project under its present name. */
export function scoredHistory(facts: Facts): SessionRecord[] {
  return finished(settledCopiesIn(facts.sessions), namesIn(facts));
}

/** The steps of `scoredHistory` that look at the whole history at once. */
export const finished = (settled: SessionRecord[], names: ProjectNames): SessionRecord[] =>
  withoutTemplates(settled).map((record) => withPresentName(record, names));

/** The steps of `scoredHistory` in which only sessions with a tie bear on each other. */
export function settledCopiesIn(sessions: readonly StoredSession[]): SessionRecord[] {
  const records = inStableOrder(sessions).filter(isScored);
  // Scores imported from a plain state file have no size, and give way to the session itself.
  const nameOf = ({ source, session_id }: SessionRecord): string => `${source} ${session_id}`;
  const hasImported = records.some(({ size }) => !(size > 0));
  const whole = new Set(hasImported ? records.filter(({ size }) => size > 0).map(nameOf) : []);
  return settleCopies(records.filter((record) => record.size > 0 || !whole.has(nameOf(record))));
}

export function profileOf(
  context: Context,
  facts: Facts,
  scored = scoredHistory(facts),
  names = namesIn(facts),
): Profile {
  const messages = facts.sessions.flatMap(({ record }) =>
    isScored(record) ? [] : withPresentName(record, names),
  );
  return buildProfile({
    sessions: [...scored, ...conversationsOf(withoutCovered(messages, scored))],
    decisions: facts.decisions.map((decision) => withPresentNames(decision, names)),
    now: context.now(),
    config: context.config,
    measured: measuredLines(scored),
  });
}

/** A chat sends each message as it is typed, and the whole session at its end. */
function withoutCovered(messages: SessionRecord[], scored: readonly SessionRecord[]): SessionRecord[] {
  if (messages.length === 0 || scored.length === 0) return messages;
  const placesIn = ({ session_id, exchanges }: SessionRecord): string[] =>
    exchanges.map(({ id }) => JSON.stringify([session_id, id]));
  const ids = new Set(messages.map(({ session_id }) => session_id));
  const covered = new Set(scored.filter(({ session_id }) => ids.has(session_id)).flatMap(placesIn));
  return messages.filter((message) => !placesIn(message).some((place) => covered.has(place)));
}

/** Messages with one `session_id` make one session. */
function conversationsOf(messages: SessionRecord[]): SessionRecord[] {
  messages.sort((a, b) => byCodePoint(a.started_at ?? "", b.started_at ?? "") || byCodePoint(a.key, b.key));
  const conversations = new Map<string, SessionRecord>();
  for (const message of messages) {
    const conversation = conversations.get(message.session_id) ?? { ...message, exchanges: [], evidence: [] };
    const offset = conversation.exchanges.length;
    for (const evidence of message.evidence) {
      conversation.evidence.push({ ...evidence, exchange: evidence.exchange + offset });
    }
    for (const exchange of message.exchanges) conversation.exchanges.push(exchange);
    conversations.set(message.session_id, conversation);
  }
  return [...conversations.values()];
}
