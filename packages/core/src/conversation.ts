import { randomUUID } from "node:crypto";
import type { Message, Model, ModelRequest } from "@pcse/llm";
import { type Exchange, PcseError } from "@pcse/types";
import type { CompiledPrompt } from "./briefing/compile.ts";
import type { Feedback, FeedbackResult } from "./memory/feedback.ts";
import type { IngestedMessage, IngestedSession } from "./memory/ingest.ts";
import type { Pcse } from "./pcse.ts";

/** Older turns are left out, so that a long chat does not overflow the model's context. */
const HISTORY_CHARACTERS = 60_000;

export interface ConversationOptions {
  project?: string | undefined;
  budget?: number | undefined;
}

/** One message of the person's. What it taught is stored already, whatever becomes of the answer. */
export interface ChatTurn extends CompiledPrompt, Pick<IngestedMessage, "candidates"> {
  /** Streams the reply. What came before a failure or a cancellation stays in the conversation. */
  answer(model: Model, options?: Pick<ModelRequest, "onText" | "signal">): Promise<string>;
}

export interface Conversation {
  say(text: string): Promise<ChatTurn>;
  /** Rates the briefing lines that went with the latest message. */
  feedback(given: Pick<Feedback, "rating" | "comment">): Promise<FeedbackResult>;
  /** Scores and stores the session. With no reply in it there is nothing to score. */
  close(): Promise<IngestedSession | undefined>;
}

/** A chat that learns from each message as it is typed, and is scored when it closes. */
export function startConversation(
  pcse: Pcse,
  userId: string,
  { project, budget }: ConversationOptions = {},
): Conversation {
  const session_id = randomUUID();
  const exchanges: Exchange[] = [];
  let briefedIds: string[] | undefined;
  let modelName: string | undefined;

  return {
    async say(text) {
      const earlier = historyOf(exchanges);
      const [id, at] = [randomUUID(), new Date().toISOString()];
      const message = { user_id: userId, message_id: id, content: text, created_at: at, session_id, project };
      const { candidates } = await pcse.ingestMessage(message);
      const exchange: Exchange = { id, at, user: text, assistant: "" };
      exchanges.push(exchange);
      const compiled = await pcse.compilePrompt(userId, text, { project, budget });
      briefedIds = compiled.lines.map((line) => line.id);

      const answer: ChatTurn["answer"] = async (model, { onText, signal } = {}) => {
        modelName = model.name;
        const take = (piece: string): void => {
          exchange.assistant += piece;
          onText?.(piece);
        };
        const messages = [...earlier, { role: "user" as const, content: text }];
        try {
          return await model.reply({ instructions: compiled.briefing, messages, onText: take, signal });
        } finally {
          if (signal?.aborted) exchange.events = ["interrupted"];
        }
      };
      return { ...compiled, candidates, answer };
    },

    async feedback(given) {
      if (briefedIds) return pcse.feedback(userId, { ...given, ids: briefedIds });
      throw new PcseError("invalid_input", "There is no answer to rate yet. Send a message first.");
    },

    async close() {
      if (!exchanges.some(({ assistant }) => assistant !== "")) return undefined;
      return pcse.ingestSession(userId, {
        session_id,
        source: "pcse-chat",
        model: modelName,
        project,
        exchanges,
      });
    },
  };
}

/** The latest answered exchanges, oldest first. The very last is kept however long it is. */
function historyOf(exchanges: readonly Exchange[]): Message[] {
  const messages: Message[] = [];
  let size = 0;
  for (const { user, assistant } of exchanges.toReversed()) {
    if (assistant === "") continue;
    size += user.length + assistant.length;
    if (size > HISTORY_CHARACTERS && messages.length > 0) break;
    messages.unshift({ role: "user", content: user }, { role: "assistant", content: assistant });
  }
  return messages;
}
