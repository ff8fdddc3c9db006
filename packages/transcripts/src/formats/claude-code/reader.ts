import type { FileContext, RecordReader } from "../../format.ts";
import { asObject, asString, asTime, type JsonObject } from "../../json.ts";
import { mayMatter } from "./glance.ts";
import { Queue } from "./queue.ts";
import { blocksOf, isFromPerson, isScripted, isTypedIntoQueue, stampOf, textsOf } from "./record.ts";
import { type Stamp, Timeline } from "./timeline.ts";
import { classify, classifyQueued, isInterrupt, rejectionFeedback, type UserText } from "./user-text.ts";

const SUBAGENT_FILE = /(?:^|\/)agent-[^/]*$/;

/** Whatever this does with a record, `mayMatter` must let through. */
export class ClaudeCodeReader implements RecordReader {
  isDone = false;
  readonly needsLine = mayMatter;
  readonly #file: FileContext;
  readonly #timeline = new Timeline();
  readonly #queue = new Queue();
  readonly #parentsSeen = new Map<string, unknown>();
  readonly #repliesByModel = new Map<string, number>();
  #isFirst = true;
  #mayReplay = false;
  #sessionId: string | undefined;
  #cwd: string | undefined;
  #subagentRuns = 0;
  /** Why the file may rightly hold nothing that the person typed. */
  #excuse: "subagent run" | "scripted run" | "empty session" | undefined;

  constructor(file: FileContext) {
    this.#file = file;
  }

  push(value: unknown): void {
    const record = asObject(value);
    if (this.#isFirst && record.isSidechain === true && SUBAGENT_FILE.test(this.#file.path)) {
      this.#subagentRuns = 1;
      this.isDone = true;
    }
    this.#isFirst = false;
    if (this.isDone) return;
    if (record.isSidechain === true) this.#sidechain(record);
    else if (record.type === "user") this.#user(record);
    else if (record.type === "assistant") this.#assistant(record);
    else if ("message" in record) return;
    else if (record.type === "attachment") this.#attachment(record);
    else if (record.type === "queue-operation") this.#queueOperation(record);
  }

  end(): void {
    for (let run = 0; run < this.#subagentRuns; run++) this.#file.exclude("subagent run");
    const exchanges = this.#timeline.exchanges();
    if (exchanges.some(({ via }) => via !== "machine")) {
      const [model] = [...this.#repliesByModel].sort((a, b) => b[1] - a[1])[0] ?? [];
      this.#file.emit({ session_id: this.#sessionId, model, cwd: this.#cwd, exchanges });
    } else if (this.#excuse && this.#subagentRuns === 0) {
      this.#file.exclude(this.#excuse);
    }
  }

  #sidechain(record: JsonObject): void {
    if (record.type !== "user" && record.type !== "assistant") return;
    if (textsOf(asObject(record.message).content).length === 0) return;
    if (record.type === "user" && record.parentUuid === null) this.#subagentRuns++;
    this.#excuse ??= "subagent run";
  }

  #user(record: JsonObject): void {
    const { content } = asObject(record.message);
    const results = blocksOf(content, "tool_result");
    for (const result of results) this.#toolResult(result, record);
    const blocks = textsOf(content);
    if (blocks.length === 0) return;
    if (record.isCompactSummary === true) this.#mayReplay = true;
    if (record.isCompactSummary === true || this.#isRepeat(record, blocks.join())) return;
    const parts = blocks.map(classify);
    const stamp = stampOf(record);
    const typed = parts.filter((part) => "text" in part);
    const has = (kind: UserText["kind"]): boolean => parts.some((part) => part.kind === kind);
    if (has("interrupt")) this.#timeline.interrupt();

    if (record.planContent || has("plan")) {
      this.#excuse ??= "empty session";
      this.#timeline.plan(stamp);
    } else if (typed.length === 0) {
      this.#excuse ??= "empty session";
      if (has("machine") && results.length === 0) this.#timeline.machine(stamp);
    } else if (isScripted(record)) {
      this.#excuse = "scripted run";
      this.#timeline.machine(stamp);
    } else if (record.isMeta === true || !isFromPerson(record)) {
      // The body of a command or a skill comes as blocks, and belongs to the turn that asked for it.
      const isBody = isFromPerson(record) && (Array.isArray(content) || "sourceToolUseID" in record);
      if (!isBody && results.length === 0) this.#timeline.machine(stamp);
    } else {
      const via = record.promptSource === "queued" ? "queue" : (typed[0]?.kind ?? "prompt");
      const parent = results.length === 0 ? asString(record.parentUuid) : undefined;
      if (results.length === 0) this.#queue.sawPrompt();
      this.#excuse = undefined;
      this.#timeline.prompt(wordsOf(typed), via, stamp, parent);
      this.#noteSession(record);
    }
  }

  #toolResult(result: JsonObject, record: JsonObject): void {
    const [text = ""] = textsOf(result.content);
    const feedback = result.is_error === true ? rejectionFeedback(text) : undefined;
    if (
      (feedback === undefined && !isInterrupt(text)) ||
      this.#isRepeat(record, `${asString(result.tool_use_id)}${text}`)
    )
      return;
    if (feedback === undefined) this.#timeline.interrupt();
    else this.#timeline.rejection(feedback, stampOf(record));
    if (feedback) this.#noteSession(record);
  }

  #assistant(record: JsonObject): void {
    const { id, model, content } = asObject(record.message);
    // The client writes errors and fillers under this name, and does not flag them all.
    if (model === "<synthetic>" || record.isApiErrorMessage === true) return;
    for (const text of textsOf(content).filter((block) => block.trim() !== "")) {
      if (typeof id !== "string" && this.#isRepeat(record, text)) continue;
      this.#timeline.reply(text, asString(id));
      this.#noteSession(record);
      if (typeof model === "string")
        this.#repliesByModel.set(model, (this.#repliesByModel.get(model) ?? 0) + 1);
    }
    for (const call of blocksOf(content, "tool_use")) {
      if (call.name === "AskUserQuestion" && !this.#isRepeat(record, `${asString(call.id)}`))
        this.#timeline.event("asked");
    }
  }

  #attachment(record: JsonObject): void {
    const attachment = asObject(record.attachment);
    if (attachment.type !== "queued_command") return;
    const blocks = textsOf(attachment.prompt);
    if (this.#isRepeat(record, blocks.join())) return;
    if (isTypedIntoQueue(attachment) && !isScripted(record))
      this.#queued(blocks, "attachment", stampOf(record));
  }

  #queueOperation(record: JsonObject): void {
    const text = textsOf(record.content).join("\n\n");
    if (record.operation === "enqueue") {
      this.#queue.enqueue({ text, at: asTime(record.timestamp), isTyped: isTypedIntoQueue(record) });
    } else if (record.operation === "remove") {
      // The running turn absorbed it, and no user record will follow.
      const message = this.#queue.take(text);
      if (message?.isTyped && this.#excuse !== "scripted run")
        this.#queued([message.text], "queue", { at: message.at });
    } else if (record.operation === "dequeue") {
      this.#queue.dequeue(text);
    } else if (record.operation === "popAll") {
      this.#queue.clear();
    }
  }

  #queued(blocks: string[], trace: "queue" | "attachment", stamp: Stamp): void {
    const text = wordsOf(blocks.map(classifyQueued).filter((part) => "text" in part));
    if (text !== "") this.#timeline.queued(text, trace, stamp);
  }

  /** A resumed session's file can start with records under the id of the one before. */
  #noteSession(record: JsonObject): void {
    this.#sessionId = asString(record.sessionId) ?? this.#sessionId;
    this.#cwd ??= asString(record.cwd);
  }

  /** Compaction can write records again, with new ids but their old times. */
  #isRepeat(record: JsonObject, text: string): boolean {
    const moment = asString(record.timestamp) ?? asString(record.uuid);
    if (moment === undefined) return false;
    const key = `${moment} ${text.length} ${text.slice(0, 100)}`;
    if (!this.#parentsSeen.has(key)) {
      this.#parentsSeen.set(key, record.parentUuid);
      return false;
    }
    // Only the first record of a replay keeps its parent.
    this.#mayReplay ||= this.#parentsSeen.get(key) === record.parentUuid;
    return this.#mayReplay;
  }
}

const wordsOf = (parts: { text: string }[]): string => parts.map(({ text }) => text).join("\n\n");
