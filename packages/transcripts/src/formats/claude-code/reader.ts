import type { FileContext, RecordReader } from "../../format.ts";
import { asObject, asString, asTime, type JsonObject } from "../../json.ts";
import type { ProjectTrace } from "../../project/name.ts";
import { MACHINE_TURN, WITHDRAWN_TURN } from "../../typed/exchanges.ts";
import { Attendance } from "./attendance.ts";
import { mayMatter } from "./glance.ts";
import { Queue } from "./queue.ts";
import {
  blocksOf,
  isFromPerson,
  isTypedIntoQueue,
  type Sender,
  type Stamp,
  senderOf,
  stampOf,
  textsOf,
} from "./record.ts";
import { Timeline } from "./timeline.ts";
import { classify, classifyQueued, isInterrupt, rejectionFeedback, type UserText } from "./user-text.ts";

const SUBAGENT_FILE = /(?:^|\/)agent-[^/]*$/;

/** Whatever this does with a record, `mayMatter` must let through. */
export class ClaudeCodeReader implements RecordReader {
  isDone = false;
  readonly needsLine = mayMatter;
  readonly #file: FileContext;
  readonly #timeline = new Timeline();
  readonly #queue = new Queue();
  readonly #attendance = new Attendance();
  readonly #trace: ProjectTrace = {};
  readonly #parentsSeen = new Map<string, unknown>();
  readonly #repliesByModel = new Map<string, number>();
  #isFirst = true;
  #mayReplay = false;
  #sessionId: string | undefined;
  /** Of the latest user record, typed or not. */
  #lastSessionId: string | undefined;
  #cwd: string | undefined;
  /** Of the latest prompt, since the queue's records do not say. */
  #sender: Sender = "person";
  #subagentRuns = 0;
  #notices = 0;
  /** Why the file may rightly hold nothing that the person typed. */
  #excuse: "subagent run" | "empty session" | undefined;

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
    else this.#noteRepository(record);
  }

  end(): void {
    for (let run = 0; run < this.#subagentRuns; run++) this.#file.exclude("subagent run");
    const { exchanges, scripted } = this.#timeline.exchanges((sender) => this.#attendance.isPerson(sender));
    if (exchanges.some(({ via }) => via !== "machine")) {
      this.#file.skip(MACHINE_TURN, this.#notices + scripted);
      this.#file.skip(WITHDRAWN_TURN, this.#timeline.rewound);
      const [model] = [...this.#repliesByModel].sort((a, b) => b[1] - a[1])[0] ?? [];
      this.#file.emit({ session_id: this.#sessionId, model, cwd: this.#cwd, exchanges }, this.#trace);
    } else if (scripted > 0) {
      this.#file.exclude("scripted run", this.#sessionId);
    } else if (this.#excuse && this.#subagentRuns === 0) {
      this.#file.exclude(this.#excuse, this.#excuse === "empty session" ? this.#lastSessionId : undefined);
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
    if (has("interrupt")) this.#interrupt();

    if (record.planContent || has("plan")) {
      this.#notices++;
      this.#timeline.plan(stamp);
    } else if (typed.length === 0) {
      if (has("notice") && record.isMeta !== true) this.#notices++;
      if ((has("notice") || has("local")) && results.length === 0 && !isBody(record))
        this.#timeline.machine(stamp);
    } else if (record.isMeta === true || !isFromPerson(record)) {
      if (!isFromPerson(record)) this.#notices++;
      if (!isBody(record) && results.length === 0) this.#timeline.machine(stamp);
    } else {
      const via = record.promptSource === "queued" ? "queue" : (typed[0]?.kind ?? "prompt");
      const parent = results.length === 0 ? asString(record.parentUuid) : undefined;
      const words = wordsOf(typed);
      if (results.length === 0) this.#queue.sawPrompt();
      this.#sender = senderOf(record);
      this.#attendance.prompt(stamp.at, via === "prompt" && hasAppContext(blocks, words));
      this.#timeline.prompt(words, via, stamp, parent);
      this.#noteSession(record);
    }
    this.#excuse ??= "empty session";
    this.#lastSessionId = asString(record.sessionId);
  }

  #interrupt(): void {
    this.#attendance.intervention();
    this.#timeline.interrupt();
  }

  #toolResult(result: JsonObject, record: JsonObject): void {
    const [text = ""] = textsOf(result.content);
    const feedback = result.is_error === true ? rejectionFeedback(text) : undefined;
    if (
      (feedback === undefined && !isInterrupt(text)) ||
      this.#isRepeat(record, `${asString(result.tool_use_id)}${text}`)
    )
      return;
    if (feedback === undefined) this.#interrupt();
    else this.#timeline.rejection(feedback, stampOf(record));
    if (!feedback) return;
    this.#attendance.intervention();
    this.#noteSession(record);
  }

  #assistant(record: JsonObject): void {
    const { id, model, content } = asObject(record.message);
    // The client writes errors and fillers under this name, and does not flag them all.
    if (model === "<synthetic>" || record.isApiErrorMessage === true) return;
    for (const text of textsOf(content).filter((block) => block.trim() !== "")) {
      if (typeof id !== "string" && this.#isRepeat(record, text)) continue;
      this.#timeline.reply(text, asString(id));
      this.#attendance.reply(asString(record.timestamp));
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
    if (isTypedIntoQueue(attachment)) this.#queued(blocks, "attachment", stampOf(record));
  }

  #queueOperation(record: JsonObject): void {
    const text = textsOf(record.content).join("\n\n");
    if (record.operation === "enqueue") {
      this.#queue.enqueue({ text, at: asTime(record.timestamp), isTyped: isTypedIntoQueue(record) });
    } else if (record.operation === "remove") {
      // The running turn absorbed it, and no user record will follow.
      const message = this.#queue.take(text);
      if (message?.isTyped) this.#queued([message.text], "queue", { at: message.at, sender: this.#sender });
    } else if (record.operation === "dequeue") {
      this.#queue.dequeue(text);
    } else if (record.operation === "popAll") {
      this.#queue.clear();
    }
  }

  #queued(blocks: string[], trace: "queue" | "attachment", stamp: Stamp): void {
    const parts = blocks.map(classifyQueued);
    const text = wordsOf(parts.filter((part) => "text" in part));
    if (text !== "") this.#timeline.queued(text, trace, stamp);
    else if (trace === "queue" && parts.some(({ kind }) => kind === "notice")) this.#notices++;
  }

  /** A resumed session's file can start with records under the id of the one before. */
  #noteSession(record: JsonObject): void {
    this.#sessionId = asString(record.sessionId) ?? this.#sessionId;
    this.#cwd ??= asString(record.cwd);
    if (record.cwd === this.#cwd) this.#trace.branch ||= asString(record.gitBranch);
  }

  #noteRepository(record: JsonObject): void {
    const { originalCwd, worktreePath } = asObject(record.worktreeSession);
    const isOwnWorktree = (this.#cwd ?? worktreePath) === worktreePath;
    if (record.type === "worktree-state" && isOwnWorktree) this.#trace.repository ??= asString(originalCwd);
    if (record.type === "pr-link")
      this.#trace.pullRequestTo ??= asString(record.prRepository)?.split("/").at(-1);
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

/** The body of a command or a skill comes as blocks, and belongs to the turn that asked for it. */
const isBody = (record: JsonObject): boolean =>
  record.isMeta === true &&
  isFromPerson(record) &&
  (Array.isArray(asObject(record.message).content) || "sourceToolUseID" in record);

/** Claude Code adds its own reminders to any prompt, so they show nothing. */
const hasAppContext = (blocks: string[], words: string): boolean =>
  blocks.some((block) => !words.includes(block.trim()) && !block.includes("<system-reminder>"));

const wordsOf = (parts: { text: string }[]): string => parts.map(({ text }) => text).join("\n\n");
