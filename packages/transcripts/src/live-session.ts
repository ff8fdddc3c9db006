import { randomUUID } from "node:crypto";
import {
  type ExchangeEvent,
  expectScorer,
  foldSessions,
  PcseError,
  reduceSession,
  type Scorer,
  type Session,
  type SessionScore,
  tallyVerdicts,
} from "@pcse/types";
import { expectObject, expectString, invalid } from "@pcse/types/internal";
import { ExchangeBuilder } from "./exchange-builder.ts";
import { expectSession } from "./formats/pcse/validate.ts";
import { asList, asObject, asString, asTime } from "./json.ts";
import { projectOf } from "./project/index.ts";

export interface LiveSessionOptions extends Omit<Session, "exchanges"> {
  /** Scores the session when it closes. */
  scorer?: Scorer;
}

/** A message of the OpenAI or the Anthropic API fits. Roles but `user` and `assistant` are ignored. */
export interface LiveMessage {
  role: string;
  /** Text, or a list of parts, of which those with a `text` are kept. */
  content?: unknown;
  id?: string;
  /** ISO 8601. Defaults to now. */
  at?: string;
}

export interface LiveSession {
  add(message: LiveMessage): void;
  /** Notes what cut into the current reply. */
  event(event: ExchangeEvent): void;
  /** A copy of the session so far. */
  snapshot(): Session;
  /** Ends it. `score` is there if a scorer was given. Closing again gives the same result. */
  close(): Promise<{ session: Session; score?: SessionScore }>;
}

/** A session that takes one message at a time. */
export function createLiveSession({ scorer, ...given }: LiveSessionOptions = {}): LiveSession {
  if (scorer !== undefined) expectScorer(scorer, "scorer");
  const fields = { session_id: randomUUID(), ...expectSession({ ...given, exchanges: [] }, "") };
  if (fields.cwd) fields.project ??= projectOf(fields.cwd);
  const builder = new ExchangeBuilder();
  let closed: ReturnType<LiveSession["close"]> | undefined;

  const openBuilder = (): ExchangeBuilder => {
    if (closed)
      throw new PcseError("invalid_input", "The session is closed. Create another for new messages");
    return builder;
  };
  const snapshot = (): Session => {
    const exchanges = structuredClone(builder.exchanges);
    const started_at = exchanges.find(({ at }) => at)?.at;
    return { ...(started_at ? { started_at } : {}), ...fields, exchanges };
  };

  return {
    add(message) {
      const role = expectString(expectObject(message, "message").role, "message.role");
      const text = textOf(message.content);
      const at = asTime(message.at ?? Date.now());
      if (!at) throw invalid("message.at", "an ISO 8601 time", message.at);
      const open = openBuilder();
      if (role === "user") open.user(text, { id: message.id, at });
      if (role === "assistant") open.assistant(text);
    },
    event: (event) => openBuilder().event(event),
    snapshot,
    close: () => (closed ??= scored(snapshot(), scorer)),
  };
}

function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (content != null && !Array.isArray(content))
    throw invalid("message.content", "text or a list of parts", content);
  return asList(content)
    .flatMap((part) => asString(part) ?? asString(asObject(part).text) ?? [])
    .join("\n\n");
}

async function scored(session: Session, scorer: Scorer | undefined): ReturnType<LiveSession["close"]> {
  if (!scorer) return { session };
  const facts = await reduceSession(scorer, session);
  const [verdicts = []] = foldSessions(scorer, [{ facts, length: session.exchanges.length }]);
  return { session, score: tallyVerdicts(session.exchanges, verdicts) };
}
