import { type Examined, eraseForgotten, examineMessage, extractEvidence } from "@pcse/profile";
import type { Transaction } from "@pcse/store";
import { readMessages } from "@pcse/transcripts";
import { PcseError, type SessionRecord, type SessionScore } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { showsCredential } from "../intake/credentials.ts";
import { recordSession } from "../intake/record.ts";
import { tallyFor } from "../measure/dimension.ts";
import { expectMessage, refuseFuture } from "./arguments.ts";
import { createRecorder, placed, shortDigest } from "./recorder.ts";
import { QUIET, saveSessions } from "./save.ts";

export interface Message {
  user_id: string;
  /** Unique among this user's messages. Sending it again changes nothing. */
  message_id: string;
  content: string;
  /** ISO 8601; now by default. Messages count in this order, whatever order they arrive in. */
  created_at?: string | undefined;
  /** Messages that share one are one session. Without it, each is its own. */
  session_id?: string | undefined;
  project?: string | undefined;
}

export interface IngestedMessage {
  /** The id was seen before, so nothing was learned. */
  duplicate: boolean;
  candidates: Examined[];
}

export interface IngestedSession {
  session_id: string;
  /** `unchanged` where this copy, or a longer one, was stored already. */
  outcome: "added" | "updated" | "unchanged";
  /** By scorer name, for the scorers that need no other session. */
  scores: Record<string, SessionScore>;
}

export async function ingestMessage(context: Context, message: Message): Promise<IngestedMessage> {
  const save = await examine(context, message);
  return context.store.write(message.user_id, save);
}

/** Does the slow work on a message before any lock is taken, and gives the step that stores it. */
export async function examine(
  { config, now }: Context,
  message: Message,
): Promise<(transaction: Transaction) => Promise<IngestedMessage>> {
  const { id, content, at, project, sessionId } = expectMessage(message, now());
  const receipt = `message ${id}`;
  const head = {
    session_id: sessionId ?? receipt,
    started_at: at,
    ...(project && { project }),
  };

  const exchange = { id, at, user: content, assistant: "" };
  const candidates = (await examineMessage(content, config)).map(
    (candidate): Examined =>
      showsCredential(candidate.quote, exchange)
        ? { ...candidate, quote: "", outcome: "rejected", reason: "it holds a secret" }
        : candidate,
  );
  const found = candidates.some(({ outcome }) => outcome === "long_term")
    ? await extractEvidence({ ...head, exchanges: [exchange] }, config)
    : [];
  const evidence = found.filter(({ quote }) => !showsCredential(quote, exchange));
  const key = evidence.length > 0 ? receipt : `${QUIET}${at.replace(/\D/g, "")}${shortDigest(id)}`;
  const record: SessionRecord = {
    key,
    ...head,
    size: content.length,
    exchanges: [{ id, at }],
    observations: {},
    evidence,
  };

  return async (transaction) => {
    if (!(await transaction.claim(receipt))) return { duplicate: true, candidates: [] };
    const kept = evidence.length === 0 ? record : eraseForgotten(record, await transaction.decisions());
    await saveSessions(transaction, [{ record, version: "message" }]);
    const forgotten = evidence.filter(
      ({ wording }) => !kept.evidence.some((other) => other.wording === wording),
    );
    const refuseIfForgotten = (candidate: Examined): Examined =>
      forgotten.some(({ quote, code }) => quote === candidate.quote && code === candidate.code)
        ? { ...candidate, quote: "", outcome: "rejected", reason: "it was forgotten" }
        : candidate;
    return { duplicate: false, candidates: candidates.map(refuseIfForgotten) };
  };
}

export async function ingestSession(
  context: Context,
  userId: string,
  value: unknown,
): Promise<IngestedSession> {
  const [session, ...others] = readMessages(value);
  if (!session || others.length > 0) {
    const fault = session
      ? `holds ${others.length + 1} sessions. Send one at a time`
      : "holds nothing that the person typed";
    throw new PcseError("invalid_input", `The session ${fault}.`, { field: "session" });
  }
  const { recording, toStored } = await createRecorder(context);
  const stored = placed(toStored(await recordSession(session, recording)), "", 0);
  refuseFutureSession(stored.record, context.now());
  const { added, updated } = await context.store.write(userId, (transaction) =>
    saveSessions(transaction, [stored]),
  );
  const { session_id, exchanges, observations } = stored.record;
  const scores = Object.entries(observations).flatMap(([name, seen]) =>
    "verdicts" in seen ? [[name, tallyFor(name, exchanges, seen.verdicts)] as const] : [],
  );
  return {
    session_id,
    outcome: added ? "added" : updated ? "updated" : "unchanged",
    scores: Object.fromEntries(scores),
  };
}

function refuseFutureSession({ started_at, exchanges }: SessionRecord, now: string): void {
  if (started_at) refuseFuture(started_at, "started_at", now);
  for (const [index, { at }] of exchanges.entries()) if (at) refuseFuture(at, `exchanges.${index}.at`, now);
}
