import { type Config, eraseForgotten } from "@pcse/profile";
import { isForgottenExchange, isForgottenMessage, placeOfExchange } from "@pcse/profile/internal";
import type { Turn } from "@pcse/reflect";
import { sentences } from "@pcse/text";
import type { Decision, SessionRecord } from "@pcse/types";
import { sendable } from "../memory/sendable.ts";
import { REPLY_END, type WordedSession } from "./worded-session.ts";

const CUSTOM_INSTRUCTIONS = "custom-instructions";

interface Filters {
  decisions: readonly Decision[];
  config: Config;
}

/** What the person typed, as it may be sent. A message that holds something forgotten is left out whole. */
export async function turnsOf(sessions: readonly WordedSession[], filters: Filters): Promise<Turn[]> {
  const turns: Turn[] = [];
  const named = new Set<string>();
  for (const session of sessions) {
    const { session_id, key, source, observations } = session.record;
    // Some files give all their sessions one id, or none. Lone messages that share an id are one session.
    const isNamesake =
      named.has(session_id) && (source !== undefined || Object.keys(observations).length > 0);
    named.add(session_id);
    for (const turn of await turnsIn(session, filters))
      turns.push(isNamesake ? { ...turn, session_id: key } : turn);
  }
  return [...(await customInstructions(sessions, filters)), ...turns];
}

async function turnsIn({ record, texts }: WordedSession, { decisions, config }: Filters): Promise<Turn[]> {
  const forgottenAt = exchangesWithForgotten(record, decisions);
  const friction = record.observations.friction;
  const turns: Turn[] = [];
  for (const [index, { at = record.started_at, via, key }] of record.exchanges.entries()) {
    const place = placeOfExchange(record, index);
    const text = via === "machine" ? "" : await sendable(texts[index]?.typed ?? "", config);
    if (isForgottenExchange(key, decisions) || isForgottenMessage(place, text, decisions))
      forgottenAt.add(index);
    if (text === "" || forgottenAt.has(index)) continue;

    const verdict = friction && "verdicts" in friction ? friction.verdicts[index] : undefined;
    const corrects = verdict?.score === 1 ? (verdict.kind === "failure" ? "failure" : "misread") : undefined;
    // The reply to a forgotten message may well say it back.
    const answered = corrects === "misread" && !forgottenAt.has(index - 1) ? texts[index - 1] : undefined;
    const reply = answered && (await lastSentence(answered.replyEnd, { decisions, config }));
    turns.push({ ...place, at, project: record.project, text, corrects, reply, opens: index === 0 });
  }
  return turns;
}

function exchangesWithForgotten(record: SessionRecord, decisions: readonly Decision[]): Set<number> {
  const { evidence: kept } = eraseForgotten(record, decisions);
  const erased = record.evidence.filter(
    ({ exchange, wording }) =>
      !kept.some((other) => other.exchange === exchange && other.wording === wording),
  );
  return new Set(erased.map(({ exchange }) => exchange));
}

const NOWHERE = { session_id: "", exchange_id: "" };

/** The sentences of a text that may be sent, and say nothing that was forgotten. */
export async function sendableSentences(text: string, { decisions, config }: Filters): Promise<string[]> {
  const all = sentences(await sendable(text, config)).map((sentence) => sentence.text);
  return all.filter((sentence) => !isForgottenMessage(NOWHERE, sentence, decisions));
}

/** A closing question or offer says less about what was done than the statement before it. */
async function lastSentence(replyEnd: string, filters: Filters): Promise<string | undefined> {
  const all = await sendableSentences(replyEnd, filters);
  // The first may be the end of one that was cut, and a secret cut in two is not recognised.
  const whole = replyEnd.length < REPLY_END ? all : all.slice(1);
  return whole.findLast((sentence) => sentence.length > 20 && !/[?？]$/.test(sentence)) ?? whole.at(-1);
}

/** Every conversation of an export repeats them. The latest are those in force. */
async function customInstructions(sessions: readonly WordedSession[], filters: Filters): Promise<Turn[]> {
  const latest = sessions.findLast((session) => session.customInstructions);
  if (!latest) return [];
  const text = (await sendableSentences(latest.customInstructions ?? "", filters)).join("\n");
  const { session_id, started_at } = latest.record;
  const place = { session_id, exchange_id: CUSTOM_INSTRUCTIONS };
  const isLeftOut = text === "" || isForgottenMessage(place, text, filters.decisions);
  return isLeftOut ? [] : [{ ...place, at: started_at, text, lasting: true }];
}
