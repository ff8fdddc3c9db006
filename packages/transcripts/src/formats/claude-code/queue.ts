interface Queued {
  text: string;
  at: string | undefined;
  /** False for a notification, which passes through the same queue. */
  isTyped: boolean;
}

const MOST_WAITING = 1000;

/** Replays the queue of messages that were typed while the model worked. Only `enqueue` surely has their text. */
export class Queue {
  #waiting: Queued[] = [];
  #isDelivering = false;

  enqueue(message: Queued): void {
    if (this.#waiting.push(message) > MOST_WAITING) this.#waiting.shift();
  }

  /** The message goes on to become a user record. */
  dequeue(text: string): void {
    this.take(text);
    this.#isDelivering = true;
  }

  /** The message with this text, or the oldest if the text is "". */
  take(text: string): Queued | undefined {
    const index = text === "" ? 0 : this.#waiting.findIndex((message) => message.text === text);
    return index === -1 ? undefined : this.#waiting.splice(index, 1)[0];
  }

  /** A prompt that did not come through the queue shows it to be empty, say after a restart. */
  sawPrompt(): void {
    if (!this.#isDelivering) this.clear();
    this.#isDelivering = false;
  }

  clear(): void {
    this.#waiting = [];
  }
}
