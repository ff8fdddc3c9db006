import { isObject } from "@pcse/util";
import type { FileContext, RecordReader } from "../../format.ts";
import { asList, asObject, asString, asTime, type JsonObject } from "../../json.ts";
import type { JsonCursor } from "../../records/json-cursor.ts";
import { MACHINE_TURN, showsAPerson } from "../../typed/exchanges.ts";
import { nameOf } from "../common/folders.ts";
import { mainModel, toExchanges } from "../common/steps.ts";
import { isBulk } from "./bulk.ts";
import { type Entry, eventEntries, itemEntries } from "./entries.ts";
import { replay } from "./replay.ts";

/** The first line of a file from before records had envelopes. */
export const isBareHeader = (record: JsonObject): boolean =>
  typeof record.id === "string" &&
  "timestamp" in record &&
  !("type" in record || "role" in record || "input" in record) &&
  ("instructions" in record || "git" in record || Object.keys(record).length === 2);

/** The TypeScript CLI kept a session in one object. */
export const isWholeSession = (record: JsonObject): boolean =>
  isObject(record.session) && Array.isArray(record.items);

/** Threads that Codex or a program opens for itself. A person may write in an automation's, after its first turn. */
const HELPER_THREAD = /review|guardian|memory|system|title|roborev/;
const SCHEDULED_THREAD = /automation|schedul|heartbeat|cron/;

/** Editors as well as scripts are built on the SDK, which runs `codex exec` for each prompt. */
const isFromSdk = (meta: JsonObject): boolean => asString(meta.originator)?.startsWith("codex_sdk") ?? false;

/** A fork also names a parent, but is the person's own. */
function otherAuthor(meta: JsonObject): "subagent run" | "scripted run" | undefined {
  const isChild = Boolean(meta.parent_thread_id) && !meta.forked_from_id;
  if (isChild || meta.thread_source === "subagent" || "subagent" in asObject(meta.source)) {
    return "subagent run";
  }
  const isHeadless = (meta.source === "exec" && !isFromSdk(meta)) || meta.originator === "codex_exec";
  const isHelper =
    HELPER_THREAD.test(asString(meta.thread_source) ?? "") || "internal" in asObject(meta.source);
  return isHeadless || isHelper ? "scripted run" : undefined;
}

/** A reverted thread goes on in another file, which must not pass for a newer copy of the first. */
function sessionId(meta: JsonObject, path: string): string | undefined {
  const thread = asString(meta.id);
  if (thread === undefined) return undefined;
  const rollout = nameOf(path).split(`${thread}_`)[1]?.split(".")[0];
  if (rollout) return `${thread}_${rollout}`;
  const base = asObject(meta.history_base).end_ordinal_exclusive;
  return typeof base === "number" && !meta.forked_from_id ? `${thread}_from-${base}` : thread;
}

export class RolloutReader implements RecordReader {
  readonly #file: FileContext;
  readonly #entries: Entry[] = [];
  #meta: JsonObject | undefined;
  #lineage: string | undefined;

  constructor(file: FileContext) {
    this.#file = file;
  }

  get isDone(): boolean {
    return otherAuthor(this.#meta ?? {}) !== undefined;
  }

  needsLine(line: JsonCursor): boolean {
    return !isBulk(line);
  }

  push(value: unknown): void {
    const record = asObject(value);
    if (isWholeSession(record)) {
      this.#header(asObject(record.session));
      for (const item of asList(record.items)) this.#entries.push(...itemEntries(asObject(item), undefined));
    } else if (isBareHeader(record)) this.#header(record);
    else this.#entries.push(...this.#entriesOf(record));
  }

  end(): void {
    const meta = this.#meta ?? {};
    const id = sessionId(meta, this.#file.path);
    const author = otherAuthor(meta);
    if (author) {
      this.#file.exclude(author, id);
      return;
    }
    const { steps, skipped, imported } = replay(this.#entries, this.#lineage);
    const opening = steps.find(({ role, text }) => role === "assistant" || text !== "");
    if (opening?.role === "user" && SCHEDULED_THREAD.test(asString(meta.thread_source) ?? "")) {
      opening.text = "";
      skipped[MACHINE_TURN] = (skipped[MACHINE_TURN] ?? 0) + 1;
    }
    const exchanges = toExchanges(steps);
    const isTyped = exchanges.some(({ via }) => via !== "machine");
    const isScripted = isTyped ? isFromSdk(meta) && !showsAPerson(exchanges) : skipped[MACHINE_TURN];
    if (isScripted || (!isTyped && imported > 0)) {
      this.#file.exclude(imported > 0 ? "imported session" : "scripted run", id);
      return;
    }
    for (const [reason, count] of Object.entries(skipped)) this.#file.skip(reason, count);
    this.#file.skip("imported turn", imported);

    const contexts = this.#entries.filter((entry) => entry.kind === "context");
    const { repository_url, branch } = asObject(meta.git);
    const session = {
      session_id: id,
      model: mainModel(steps) ?? contexts.findLast(({ model }) => model)?.model ?? asString(meta.model),
      cwd: asString(meta.cwd) ?? contexts.find(({ cwd }) => cwd)?.cwd,
      started_at: asTime(meta.timestamp),
      exchanges,
    };
    this.#file.emit(session, { remote: asString(repository_url), branch: asString(branch) });
  }

  #entriesOf(record: JsonObject): Entry[] {
    const payload = asObject(record.payload);
    const at = asTime(record.timestamp ?? record.created_at);
    switch (record.type) {
      case "session_meta":
        this.#header({ timestamp: record.timestamp, ...payload });
        return [];
      case "turn_context": {
        const { turn_id, model, cwd, approval_policy: approvals } = payload;
        return [
          { kind: "context", turn: asString(turn_id), model: asString(model), cwd: asString(cwd), approvals },
        ];
      }
      case "compacted":
        return [{ kind: "compaction" }];
      case "event_msg":
        return eventEntries(payload, at);
      case "response_item":
        return itemEntries(payload, at);
      default:
        return itemEntries(record, at);
    }
  }

  /** The first header is the file's own. A fork goes on with those of its ancestors, the oldest last. */
  #header(meta: JsonObject): void {
    this.#meta ??= meta;
    this.#lineage = asString(meta.forked_from_id ?? meta.id) ?? this.#lineage;
  }
}
