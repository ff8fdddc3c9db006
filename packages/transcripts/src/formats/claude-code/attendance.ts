import type { Sender } from "./record.ts";

/** A script sends its next prompt as soon as the reply ends. A person reads the reply first. */
const LEAST_PAUSE_MS = 1000;

/** Tells a person in an editor that drives Claude Code through its SDK from a script that does. */
export class Attendance {
  #hasPrompt = false;
  #lastReply = Number.NaN;
  #hasIntervened = false;
  #isConversation = false;

  /** `isWrapped` if an app put context of its own round the prompt, as an editor does and a script need not. */
  prompt(at: string | undefined, isWrapped: boolean): void {
    const isHasty = Date.parse(at ?? "") - this.#lastReply < LEAST_PAUSE_MS;
    this.#isConversation ||= isWrapped || (this.#hasPrompt && !isHasty);
    this.#hasPrompt = true;
  }

  reply(at: string | undefined): void {
    this.#lastReply = Date.parse(at ?? "");
  }

  /** Someone stopped a reply, or refused a tool call in words. */
  intervention(): void {
    this.#hasIntervened = true;
  }

  isPerson(sender: Sender): boolean {
    return sender === "person" || this.#hasIntervened || (sender === "sdk" && this.#isConversation);
  }
}
