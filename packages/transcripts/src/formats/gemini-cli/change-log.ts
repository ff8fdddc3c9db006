import { asObject, asString } from "../../json.ts";
import type { Step } from "../common/steps.ts";
import { messageStep } from "./message.ts";

/** A session's messages, kept up to date as its file's changes are replayed. */
export class ChangeLog {
  readonly #messages: { id: string | undefined; step: Step | undefined }[] = [];
  readonly #places = new Map<string | undefined, number>();

  get steps(): Step[] {
    return this.#messages.flatMap(({ step }) => step ?? []);
  }

  /** Adds a message, or replaces the one with its id. */
  put(value: unknown): void {
    const message = asObject(value);
    const id = asString(message.id);
    const place = this.#places.get(id) ?? this.#messages.length;
    this.#messages[place] = { id, step: messageStep(message) };
    if (id !== undefined) this.#places.set(id, place);
  }

  /**
   * A snapshot mirrors the model's context, which loses turns when it is compressed and holds prompts as
   * they were sent. So it deletes nothing, and a prompt that is known stays as it was typed.
   */
  merge(snapshot: unknown[]): void {
    for (const message of snapshot) {
      const known = this.#messages[this.#places.get(asString(asObject(message).id)) ?? -1];
      if (known?.step?.role !== "user") this.put(message);
    }
  }

  /** Deletes a message and all later ones, or all of them if the id is unknown. */
  rewindTo(id: string | undefined): void {
    for (const removed of this.#messages.splice(this.#places.get(id) ?? 0)) this.#places.delete(removed.id);
  }
}
