import type { Exchange, ExchangeEvent, Via } from "@pcse/types";
import { ExchangeBuilder } from "../../exchange-builder.ts";
import type { Sender, Stamp } from "./record.ts";

/** One message can leave up to three traces. The later in this list is the better. */
type Trace = "queue" | "attachment" | "record";

interface Typed {
  kind: "typed";
  via: Via;
  text: string;
  stamp: Stamp;
  traces: Trace[];
}

interface Reply {
  kind: "reply";
  text: string;
}

type Entry = Typed | Reply | { kind: "machine"; stamp: Stamp } | { kind: "event"; event: ExchangeEvent };

/** How far back to look for another trace of a message, or another copy of a block. */
const NEARBY = 64;

/** What happened in a session, in order, with each thing once and rewound branches cut off. */
export class Timeline {
  /** How many prompts were cut off by a rewind. */
  rewound = 0;
  readonly #entries: Entry[] = [];
  readonly #repliesByMessage = new Map<string, Reply[]>();
  readonly #promptsByParent = new Map<string, { prompt: Typed; index: number }>();

  /** Parallel tool results and hooks branch too, so only two prompts with one parent make a rewind. */
  prompt(text: string, via: Via, stamp: Stamp, parent: string | undefined): void {
    const rival = parent === undefined ? undefined : this.#promptsByParent.get(parent);
    if (rival && rival.prompt.stamp.at !== stamp.at && this.#entries[rival.index] === rival.prompt) {
      this.rewound += this.#entries.splice(rival.index).filter(({ kind }) => kind === "typed").length;
    }
    const twin = this.#twin(text, "record");
    if (twin) {
      Object.assign(twin, { via, stamp }).traces.push("record");
      return;
    }
    const prompt: Typed = { kind: "typed", via, text, traces: ["record"], stamp };
    if (parent !== undefined) this.#promptsByParent.set(parent, { prompt, index: this.#entries.length });
    this.#entries.push(prompt);
  }

  queued(text: string, trace: "queue" | "attachment", stamp: Stamp): void {
    const twin = this.#twin(text, trace);
    if (!twin) {
      this.#entries.push({ kind: "typed", via: "queue", text, traces: [trace], stamp });
      return;
    }
    twin.traces.push(trace);
    twin.stamp.id ??= stamp.id;
    twin.stamp.at ??= stamp.at;
    twin.stamp.sender ??= stamp.sender;
  }

  /** Refusing one of several parallel calls refuses them all, with the same words or none. */
  rejection(feedback: string, stamp: Stamp): void {
    const last = this.#entries.at(-1);
    const isRepeat = last?.kind === "typed" && last.via === "rejection" && [last.text, ""].includes(feedback);
    if (isRepeat) return;
    this.event("rejected");
    if (feedback)
      this.#entries.push({ kind: "typed", via: "rejection", text: feedback, traces: ["record"], stamp });
  }

  /** A refusal without feedback is followed by an interrupt marker, and the two are one event. */
  interrupt(): void {
    const last = this.#entries.at(-1);
    if (last?.kind !== "event" || last.event !== "rejected") this.event("interrupted");
  }

  event(event: ExchangeEvent): void {
    this.#entries.push({ kind: "event", event });
  }

  machine(stamp: Stamp): void {
    this.#entries.push({ kind: "machine", stamp });
  }

  /** Approving a plan into a fresh context is recorded as a refusal of the tool that offered it. */
  plan(stamp: Stamp): void {
    const last = this.#entries.at(-1);
    if (last?.kind === "event" && last.event === "rejected") this.#entries.pop();
    this.machine(stamp);
  }

  /** One API response spans several records, which may repeat a block or hold a longer snapshot of it. */
  reply(text: string, messageId: string | undefined): void {
    const blocks = (messageId === undefined ? undefined : this.#repliesByMessage.get(messageId)) ?? [];
    const earlier = blocks
      .slice(-NEARBY)
      .find((block) => text.startsWith(block.text) || block.text.startsWith(text));
    if (earlier) {
      if (text.length > earlier.text.length) earlier.text = text;
      return;
    }
    const reply: Reply = { kind: "reply", text };
    blocks.push(reply);
    if (messageId !== undefined) this.#repliesByMessage.set(messageId, blocks);
    this.#entries.push(reply);
  }

  /** The prompts of a sender who is no person become machine turns, and are counted. */
  exchanges(isPerson: (sender: Sender) => boolean): { exchanges: Exchange[]; scripted: number } {
    const builder = new ExchangeBuilder();
    let scripted = 0;
    // A command such as /clear gets no reply, and then is no turn.
    let machine: Stamp | undefined;
    for (const entry of this.#entries) {
      if (entry.kind === "machine" || (entry.kind === "typed" && !isPerson(entry.stamp.sender ?? "person"))) {
        if (entry.kind === "typed") scripted++;
        machine ??= entry.stamp;
        continue;
      }
      if (machine && entry.kind !== "typed") builder.machine(machine);
      machine = undefined;
      if (entry.kind === "typed")
        builder.user(entry.text, { id: entry.stamp.id, at: entry.stamp.at, via: entry.via });
      else if (entry.kind === "reply") builder.assistant(entry.text);
      else builder.event(entry.event);
    }
    return { exchanges: builder.exchanges, scripted };
  }

  /**
   * The same message by another trace. People repeat themselves, so the search stays within the turn, and a
   * user record is paired only if nothing was said in between.
   */
  #twin(text: string, trace: Trace): Typed | undefined {
    let isAnswered = false;
    for (let back = 1; back <= NEARBY; back++) {
      const entry = this.#entries.at(-back);
      if (entry?.kind === "reply") isAnswered = true;
      if (entry?.kind !== "typed") continue;
      const isRecord = entry.traces.includes("record");
      if (isAnswered && (isRecord || trace === "record")) return undefined;
      if (entry.text === text && !entry.traces.includes(trace)) return entry;
    }
    return undefined;
  }
}
