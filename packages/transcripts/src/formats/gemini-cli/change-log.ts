import { asObject, asString } from "../../json.ts";
import type { Step } from "../common/steps.ts";
import { messageStep, sentText } from "./message.ts";

interface Message {
  id: string | undefined;
  step: Step | undefined;
  /** As the model got it, which is how a copy is written. */
  sent: string;
  /** Where the message that this one repeats stands. */
  original?: number | undefined;
}

/** A session's messages, kept up to date as its file's changes are replayed. */
export class ChangeLog {
  /** How many prompts were deleted by a rewind. */
  rewound = 0;
  readonly #messages: Message[] = [];
  readonly #places = new Map<string | undefined, number>();

  get steps(): Step[] {
    return this.#messages.flatMap(({ step, original }) => (original === undefined && step) || []);
  }

  /** Adds a message, or replaces the one with its id. */
  put(value: unknown): void {
    const message = asObject(value);
    const id = asString(message.id);
    const place = this.#places.get(id) ?? this.#messages.length;
    const original = this.#messages[place]?.original;
    this.#messages[place] = { id, step: messageStep(message), sent: sentText(message), original };
    if (id !== undefined) this.#places.set(id, place);
  }

  /**
   * A snapshot mirrors the model's context, which loses turns when it is compressed and holds prompts as
   * they were sent. So it deletes nothing, and a prompt that is known stays as it was typed.
   */
  merge(snapshot: unknown[]): void {
    const ids = new Set(snapshot.map((message) => asString(asObject(message).id)));
    const absent = [...this.#places.keys()].filter((id) => !ids.has(id));
    for (const message of snapshot) {
      const known = this.#messages[this.#places.get(asString(asObject(message).id)) ?? -1];
      if (known?.step?.role !== "user") this.put(message);
    }
    this.leaveContext(absent);
  }

  /**
   * These messages left the model's context, but they were said, so they stay. Compression has just written
   * the last of them again under new ids, and those are marked as copies.
   */
  leaveContext(ids: unknown[]): void {
    const places = ids.flatMap((id) => this.#places.get(asString(id)) ?? []).sort((a, b) => a - b);
    const originals = new Map<string, number>();
    for (const place of places) {
      const { step, sent, original = place } = this.#messages[place] as Message;
      if (step) for (const text of [step.text, sent]) originals.set(`${step.role} ${text}`, original);
    }
    let prompt: number | undefined;
    for (const message of this.#messages.slice((places.at(-1) ?? this.#messages.length) + 1)) {
      if (!message.step) continue;
      const original = originals.get(`${message.step.role} ${message.sent}`);
      if (message.step.role === "user") prompt = original;
      // A reply may have been cut into other pieces, so it goes with its prompt.
      message.original ??= original ?? prompt;
    }
  }

  /** Deletes a message and all later ones, or all of them if the id is unknown. */
  rewindTo(id: string | undefined): void {
    const place = this.#places.get(id) ?? 0;
    const { step, original } = this.#messages[place] ?? {};
    for (const removed of this.#messages.splice(step?.role === "user" ? (original ?? place) : place)) {
      this.#places.delete(removed.id);
      if (removed.step?.role === "user" && removed.original === undefined) this.rewound++;
    }
  }
}
