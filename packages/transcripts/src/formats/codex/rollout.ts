import { existsSync } from "node:fs";
import { isObject } from "@pcse/util";
import type { FileContext, RecordReader } from "../../format.ts";
import { asList, asObject, asString, asTime, type JsonObject } from "../../json.ts";
import { normalizeRemote } from "../../project.ts";
import type { JsonCursor } from "../../records/json-cursor.ts";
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

/** A fork also names a parent, but is the person's own. */
function otherAuthor(meta: JsonObject): "subagent run" | "scripted run" | undefined {
  const isChild = Boolean(meta.parent_thread_id) && !meta.forked_from_id;
  if (isChild || meta.thread_source === "subagent" || "subagent" in asObject(meta.source)) {
    return "subagent run";
  }
  return meta.source === "exec" || meta.originator === "codex_exec" ? "scripted run" : undefined;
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

/** Codex deletes its worktrees, and then the remote that it recorded is the only trace of the project. */
function recordedProject({ cwd, git }: JsonObject): string | undefined {
  const folder = asString(cwd) ?? "";
  const remote = asString(asObject(git).repository_url);
  const isNetworkPath = /^[\\/]{2}/.test(folder);
  return remote && (isNetworkPath || !existsSync(folder)) ? normalizeRemote(remote) : undefined;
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
    const author = otherAuthor(meta);
    if (author) {
      this.#file.exclude(author);
      return;
    }
    const steps = replay(this.#entries, this.#lineage);
    const contexts = this.#entries.filter((entry) => entry.kind === "context");
    this.#file.emit({
      session_id: sessionId(meta, this.#file.path),
      model: mainModel(steps) ?? contexts.findLast(({ model }) => model)?.model ?? asString(meta.model),
      cwd: asString(meta.cwd) ?? contexts.find(({ cwd }) => cwd)?.cwd,
      project: recordedProject(meta),
      started_at: asTime(meta.timestamp),
      exchanges: toExchanges(steps),
    });
  }

  #entriesOf(record: JsonObject): Entry[] {
    const payload = asObject(record.payload);
    const at = asTime(record.timestamp ?? record.created_at);
    switch (record.type) {
      case "session_meta":
        this.#header({ timestamp: record.timestamp, ...payload });
        return [];
      case "turn_context": {
        const { turn_id, model, cwd } = payload;
        return [{ kind: "context", turn: asString(turn_id), model: asString(model), cwd: asString(cwd) }];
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
