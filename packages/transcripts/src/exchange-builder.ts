import type { Exchange, ExchangeEvent } from "@pcse/types";

type Origin = Pick<Exchange, "id" | "at" | "via">;

/** Turns a run of messages into exchanges: what the person typed opens one, and replies join the latest. */
export class ExchangeBuilder {
  /** A reader may cut it short, to undo turns. */
  readonly exchanges: Exchange[] = [];

  /** Opens an exchange, unless the text is blank. */
  user(text: string, origin: Origin = {}): void {
    const typed = text.trim();
    if (typed !== "") this.#open(typed, origin);
  }

  /** Opens a turn that no person asked for, so that its reply does not join the last prompt's. */
  machine(origin: Omit<Origin, "via"> = {}): void {
    const last = this.exchanges.at(-1);
    const isWaiting = last !== undefined && last.assistant === "" && last.events === undefined;
    if (!isWaiting) this.#open("", { ...origin, via: "machine" });
  }

  /** Adds visible text to the reply. */
  assistant(text: string): void {
    const said = text.trim();
    if (said === "") return;
    const exchange = this.#current();
    exchange.assistant += exchange.assistant === "" ? said : `\n\n${said}`;
  }

  event(event: ExchangeEvent): void {
    const exchange = this.#current();
    if (!exchange.events?.includes(event)) exchange.events = [...(exchange.events ?? []), event];
  }

  #current(): Exchange {
    return this.exchanges.at(-1) ?? this.#open("", { via: "machine" });
  }

  #open(user: string, { id, at, via = "prompt" }: Origin): Exchange {
    const origin: Origin = {};
    if (id) origin.id = id;
    if (at) origin.at = at;
    const exchange = Object.assign(origin, { via, user, assistant: "" });
    this.exchanges.push(exchange);
    return exchange;
  }
}
