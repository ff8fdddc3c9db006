import type { Exchange, ExchangeEvent } from "@pcse/types";
import { ExchangeBuilder } from "../../exchange-builder.ts";
import { asKeyword } from "./content.ts";

export type Role = "user" | "assistant";

/** What a message comes to, once a format's own wrapping is off. A blank prompt opens a machine turn. */
export interface Step extends Pick<Exchange, "id" | "at" | "via"> {
  role: Role;
  text: string;
  events?: ExchangeEvent[];
  model?: string;
}

const ROLES = new Map<string, Role>([
  ...["user", "human"].map((name) => [name, "user"] as const),
  ...["assistant", "ai", "model", "gemini", "gpt", "chatgpt", "bing", "bard"].map(
    (name) => [name, "assistant"] as const,
  ),
]);

/** Undefined for system prompts, tools and notices. */
export const roleOf = (name: unknown): Role | undefined => ROLES.get(asKeyword(name));

export const eventStep = (event: ExchangeEvent): Step => ({ role: "assistant", text: "", events: [event] });

/** The person refused a tool call, and may have typed why. */
export function refusalSteps(feedback: string | undefined, origin: Pick<Step, "id" | "at"> = {}): Step[] {
  const refusal = eventStep("rejected");
  return feedback?.trim()
    ? [refusal, { role: "user", text: feedback, via: "rejection", ...origin }]
    : [refusal];
}

export function toExchanges(steps: Iterable<Step>): Exchange[] {
  const builder = new ExchangeBuilder();
  for (const { role, text, events = [], id, at, via } of steps) {
    if (role === "assistant") builder.assistant(text);
    else if (text.trim() === "") builder.machine({ id, at });
    else builder.user(text, { id, at, via });
    for (const event of events) builder.event(event);
  }
  // A notice or a built-in command that the model never answered was no turn.
  return builder.exchanges.filter(
    ({ via, assistant, events }) => (via !== "machine" && via !== "command") || assistant !== "" || events,
  );
}

/** The model that wrote most of the replies. */
export function mainModel(steps: readonly Step[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { role, model } of steps) {
    if (role === "assistant" && model) counts.set(model, (counts.get(model) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

export const countPrompts = (steps: readonly Step[]): number =>
  steps.filter(({ role, text }) => role === "user" && text !== "").length;
