import type { Exchange } from "@pcse/types";
import { ExchangeBuilder } from "../exchange-builder.ts";
import { readUserTurn, type UserTurn } from "./user-turn.ts";

/** The reasons under which a message in the user's role is counted when it is left out. */
export const MACHINE_TURN = "machine-written turn";
export const WITHDRAWN_TURN = "withdrawn turn";

/** Shorter prompts, such as "continue", turn up inside other messages by chance. */
const LEAST_ECHO = 12;
const RECENT_PROMPTS = 3;
/** How a client speaks of the prompt that it repeats. A person says "I". */
const CLIENT_VOICE =
  /\bthe user(?:'s)? (?:\w+ )?(?:request|message|prompt|task|question|asked|said|sent|wrote)|(?<!\bmy )\b(?:original|previous|user(?:'s)?)(?: user)? (?:request|message|prompt|task|question)(?: was)?:/i;

/** A client's own follow-up: an earlier prompt, word for word, inside the client's sentences. */
const isEcho = (text: string, prompts: readonly string[]): boolean =>
  prompts.some(
    (prompt) =>
      prompt.length >= LEAST_ECHO &&
      text.length > prompt.length &&
      text.includes(prompt) &&
      CLIENT_VOICE.test(text.replace(prompt, "")),
  );

/**
 * The exchanges with only the person's words in `user`. A turn that nobody typed becomes a machine turn, or
 * joins the running one, and is counted.
 */
export function typedExchanges(exchanges: readonly Exchange[], count: (reason: string) => void): Exchange[] {
  const builder = new ExchangeBuilder();
  const prompts: string[] = [];
  for (const { user, assistant, events = [], id, at, via } of exchanges) {
    let turn: UserTurn = via === "machine" ? { kind: "notice" } : readUserTurn(user);
    if (turn.kind === "typed" && isEcho(turn.text, prompts)) turn = { kind: "notice" };
    if (turn.kind === "typed") {
      builder.user(turn.text, { id, at, via });
      // The opening prompt is the one that loops repeat, so it stays.
      if (prompts.push(turn.text) > RECENT_PROMPTS + 1) prompts.splice(1, 1);
    } else {
      if (via !== "machine") count(MACHINE_TURN);
      const isAnswered = assistant !== "" || events.length > 0;
      if (isAnswered && turn.kind === "notice" && via !== "queue") builder.machine({ id, at });
    }
    builder.assistant(assistant);
    for (const event of events) builder.event(event);
  }
  return builder.exchanges;
}

/** Whether more happened than a script's one question and its answer. */
export const showsAPerson = (exchanges: readonly Exchange[]): boolean =>
  exchanges.filter(({ via }) => via !== "machine").length > 1 ||
  exchanges.some(({ events }) => events?.includes("interrupted"));
