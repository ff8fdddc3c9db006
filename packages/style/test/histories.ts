import type { Exchange, Session } from "@pcse/types";
import { observeStyle, observeTerms } from "../src/internal.ts";

export const turns = (...messages: string[]): Exchange[] =>
  messages.map((user) => ({ user, assistant: "Done." }));

export const repeat = (count: number, exchanges: Exchange[], more: Partial<Session> = {}): Session[] =>
  Array.from({ length: count }, () => ({ ...more, exchanges }));

export const recordsOf = (sessions: Session[]) =>
  sessions.map((session) => ({ ...session, style: observeStyle(session), terms: observeTerms(session) }));

export const TERSE = turns("fix the login", "yes", "add a test", "continue");
export const CURIOUS = turns(
  "Could you explain how the login works, and which parts of it would be hard to change later on?",
  "Why does it need two tokens?",
  "What are the options for storing them, and which would you choose?",
);
