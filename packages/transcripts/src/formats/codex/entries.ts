import type { ExchangeEvent } from "@pcse/types";
import { asObject, asString, type JsonObject } from "../../json.ts";
import { asKeyword, textOf } from "../common/content.ts";
import { roleOf } from "../common/steps.ts";
import { readUserContent } from "./prompt.ts";

/**
 * Codex stores a message several times: as the interface showed it (`event`, or `page` in a paginated
 * file), as the model saw it (`item`), and a reply once more when the turn ends (`recap`).
 */
export type Copy = "event" | "page" | "item" | "recap";

export interface Prompt {
  kind: "prompt";
  copy: Copy;
  text: string;
  at?: string;
  turn?: string;
}

/** What matters in a rollout's records. */
export type Entry =
  | Prompt
  | { kind: "reply"; copy: Copy; text: string }
  | { kind: "event"; event: ExchangeEvent }
  | { kind: "context"; turn?: string; model?: string; cwd?: string; approvals?: unknown }
  | { kind: "wake"; copy: Copy }
  | { kind: "call"; name: unknown }
  /** A tool call that the person cut short, at its approval or while it ran. */
  | { kind: "abort" }
  | { kind: "turn_start" | "turn_end" | "compaction" | "review_start" | "review_end" }
  | { kind: "rollback"; turns: number };

const REFUSALS = ["exec command rejected by user", "patch rejected by user", "rejected by user"];
const ABORT = /^(?:Wall time: [\d.]+ seconds\n)?aborted by user(?: after [\d.]+s)?$/;
/** How every output begins that is more than a tool's result. */
export const TELLING_OUTPUTS = [...REFUSALS, "aborted by user", "Wall time: "];

function fromOutput(output: string): Entry[] {
  if (REFUSALS.includes(output)) return [{ kind: "event", event: "rejected" }];
  return ABORT.test(output) ? [{ kind: "abort" }] : [];
}

function fromUser(content: unknown, origin: Omit<Prompt, "kind" | "text">): Entry[] {
  const { text, isInjected, wakes, cwd } = readUserContent(content);
  const context: Entry[] = cwd ? [{ kind: "context", cwd }] : [];
  if (!isInjected) return [...context, { kind: "prompt", text, ...origin }];
  return wakes ? [{ kind: "wake", copy: origin.copy }] : context;
}

function fromAssistant(content: unknown, copy: Copy): Entry[] {
  const text = textOf(content);
  return text === "" ? [] : [{ kind: "reply", copy, text }];
}

/** A `response_item`'s payload, which older files store bare. */
export function itemEntries(item: JsonObject, at: string | undefined): Entry[] {
  switch (asKeyword(item.type ?? "message")) {
    case "message": {
      const content = item.content ?? item.message;
      const role = roleOf(item.role);
      if (role === "user") return fromUser(content, { copy: "item", at });
      return role === "assistant" ? fromAssistant(content, "item") : [];
    }
    // The answers are never read, so neither are the secret ones.
    case "function_call":
      return item.name === "request_user_input"
        ? [
            { kind: "call", name: item.name },
            { kind: "event", event: "asked" },
          ]
        : [{ kind: "call", name: item.name }];
    case "function_call_output":
    case "custom_tool_call_output":
      return fromOutput(textOf(item.output).trim());
    default:
      return [];
  }
}

/** An `event_msg`'s payload. */
export function eventEntries(event: JsonObject, at: string | undefined): Entry[] {
  const turn = asString(event.turn_id);
  switch (event.type) {
    case "user_message":
      return fromUser(event.message, { copy: "event", at, turn });
    case "agent_message":
      return fromAssistant(event.message, "event");
    case "item_completed": {
      const { type, content } = asObject(event.item);
      if (type === "UserMessage") return fromUser(content, { copy: "page", at, turn });
      if (type === "EnteredReviewMode") return [{ kind: "review_start" }];
      if (type === "ExitedReviewMode") return [{ kind: "review_end" }];
      return type === "AgentMessage" ? fromAssistant(content, "page") : [];
    }
    case "task_started":
    case "turn_started":
      return [{ kind: "context", turn }, { kind: "turn_start" }];
    case "task_complete":
    case "turn_complete":
      return [...fromAssistant(event.last_agent_message, "recap"), { kind: "turn_end" }];
    case "turn_aborted":
      return (event.reason ?? "interrupted") === "interrupted"
        ? [{ kind: "event", event: "interrupted" }, { kind: "turn_end" }]
        : [{ kind: "turn_end" }];
    case "entered_review_mode":
      return [{ kind: "review_start" }];
    case "exited_review_mode":
      return [{ kind: "review_end" }];
    case "thread_rolled_back":
      return [{ kind: "rollback", turns: typeof event.num_turns === "number" ? event.num_turns : 0 }];
    default:
      return [];
  }
}
