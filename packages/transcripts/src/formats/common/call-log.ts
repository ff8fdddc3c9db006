import { createHash } from "node:crypto";
import type { Exchange, Session } from "@pcse/types";
import { joinBlocks } from "./content.ts";
import { type Step, toExchanges } from "./steps.ts";

/** One request to a model, with its answer if that was logged. */
export interface Call {
  input: Step[];
  output: Step[];
  at?: string;
  model?: string;
  conversation?: string;
  /** Shared by all the calls that one prompt caused. */
  trace?: string;
  responseId?: string;
  /** The server holds the earlier turns, so all of the input is new. */
  continues?: { responseId?: string };
}

interface Thread extends Session {
  order: number;
  trace?: string;
  /** What the thread is found by: its conversation, its last input and its last response. */
  keys: string[];
}

/** Beyond this many, the conversation that has been quiet longest is taken to be over. */
const MAX_OPEN_THREADS = 5000;
/** How many prompts in a row are compared to place a shortened history. */
const ANCHOR_LENGTH = 8;

/** Folds calls, each of which may repeat the history, into the conversations that they were part of. */
export class CallLog {
  readonly #emit: (session: Session) => void;
  readonly #open = new Set<Thread>();
  readonly #byKey = new Map<string, Thread>();
  #count = 0;

  constructor(emit: (session: Session) => void) {
    this.#emit = emit;
  }

  add(call: Call): void {
    const { conversation, responseId } = call;
    const ownKeys = conversation ? [`conversation ${conversation}`] : prefixKeys(call.input);
    const thread = this.#find(call, ownKeys) ?? {
      order: this.#count++,
      session_id: conversation,
      started_at: call.input[0]?.at ?? call.at,
      exchanges: [],
      keys: [],
    };
    extend(thread, call);
    thread.model = call.model ?? thread.model;
    thread.trace = call.trace;

    this.#forget(thread);
    thread.keys = [...ownKeys.slice(-1), ...(responseId ? [`response ${responseId}`] : [])];
    for (const key of thread.keys) this.#byKey.set(key, thread);
    this.#open.add(thread);
    const [quietest] = this.#open;
    if (quietest && this.#open.size > MAX_OPEN_THREADS) this.#close(quietest);
  }

  end(): void {
    for (const thread of [...this.#open].sort((a, b) => a.order - b.order)) this.#close(thread);
  }

  #find(call: Call, ownKeys: string[]): Thread | undefined {
    if (call.continues?.responseId) {
      const earlier = this.#byKey.get(`response ${call.continues.responseId}`);
      if (earlier || !call.conversation) return earlier;
    }
    const thread = this.#byKey.get(ownKeys.findLast((key) => this.#byKey.has(key)) ?? "");
    // The same opening words in another trace start another conversation.
    return thread && !call.conversation && isFreshPrompt(thread, call) ? undefined : thread;
  }

  #forget(thread: Thread): void {
    this.#open.delete(thread);
    for (const key of thread.keys) if (this.#byKey.get(key) === thread) this.#byKey.delete(key);
  }

  #close(thread: Thread): void {
    this.#forget(thread);
    const { session_id, model, started_at, exchanges } = thread;
    this.#emit({ session_id, model, started_at, exchanges });
  }
}

/** A key for each of the input's beginnings, shortest first. */
function prefixKeys(input: Step[]): string[] {
  const hash = createHash("sha256");
  return input
    .filter(({ text }) => text.trim() !== "")
    .map(({ role, text }) => hash.update(`${role}\0${text.trim()}\0`).copy().digest("base64"));
}

/** A lone prompt in a new trace, after an answer, was typed again. It is no retry or tool loop. */
const isFreshPrompt = (thread: Thread, call: Call): boolean =>
  call.trace !== thread.trace && call.input.length === 1 && Boolean(thread.exchanges.at(-1)?.assistant);

function extend(thread: Thread, call: Call): void {
  const known = thread.exchanges;
  const sent = toExchanges([...call.input, ...call.output]);
  const isAllNew = call.continues !== undefined || isFreshPrompt(thread, call);
  const { kept, repeated } = isAllNew ? { kept: known.length, repeated: 0 } : align(known, sent);
  known.length = kept;

  const last = known.at(-1);
  const fresh = sent.slice(repeated);
  const echo = sent[repeated - 1]?.assistant ?? "";
  if (last && !last.assistant.includes(echo)) last.assistant = echo;
  // A call that sent only tool results carries on the last reply.
  const sequel = last && fresh[0]?.via === "machine" ? fresh.shift() : undefined;
  if (last && sequel) last.assistant = joinBlocks([last.assistant, sequel.assistant]);

  const newest = fresh.at(-1);
  if (newest && call.at) newest.at ??= call.at;
  for (const exchange of fresh) known.push(exchange);
}

/** How many of the known exchanges stand, and how many of those sent repeat them. */
function align(known: Exchange[], sent: Exchange[]): { kept: number; repeated: number } {
  let shared = 0;
  while (shared < known.length && known[shared]?.user === sent[shared]?.user) shared++;
  if (shared === known.length) return { kept: shared, repeated: shared };

  // A history that was cut or filtered still holds the latest prompts.
  let best = { length: 0, end: 0 };
  for (let end = 1; end <= sent.length; end++) {
    const most = Math.min(ANCHOR_LENGTH, end, known.length);
    let length = 0;
    while (length < most && sent[end - 1 - length]?.user === known.at(-1 - length)?.user) length++;
    if (length > best.length) best = { length, end };
  }
  if (best.length > 0) return { kept: known.length, repeated: best.end };

  const isEdit = shared > 0 && sent.length > 1;
  return isEdit ? { kept: shared, repeated: shared } : { kept: known.length, repeated: 0 };
}
