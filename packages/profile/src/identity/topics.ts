import { hash } from "node:crypto";

// A topic is a hashed key phrase behind a sign: "+" asks for it, "-" forbids it, and "=" fills a slot that
// holds one value at a time, such as the package manager or the meaning of a term.

const short = (text: string): string => hash("sha256", text, "base64url").slice(0, 7);

export const phraseTopic = (phrase: string, negated: boolean): string =>
  (negated ? "-" : "+") + short(phrase);

export const slotTopic = (slot: string, value: string): string => `=${short(slot)}:${short(value)}`;

export const isSlot = (topic: string): boolean => topic.startsWith("=");

/** The wording of one clause in a longer passage. Release 0.1.0 took each clause for a rule, and hashed it alone. */
export const clauseTopic = (wording: string): string => `~${wording}`;

export const wordingIn = (topic: string): string | undefined =>
  topic.startsWith("~") ? topic.slice(1) : undefined;

export const isKeyPhrase = (topic: string): boolean => topic.startsWith("+") || topic.startsWith("-");
