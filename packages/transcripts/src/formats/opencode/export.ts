// What `opencode export` prints: one session's details, and its messages with their parts.
import { PcseError } from "@pcse/types";
import { isObject } from "@pcse/util";
import type { FileContext, RecordReader } from "../../format.ts";
import { asList, asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import { HeldLines } from "../common/held-lines.ts";
import { emitSession, type FirstIds, type Message } from "./messages.ts";

/** The command says this on standard error, which people redirect along with the rest. */
const ANNOUNCEMENT = /^\s*Exporting session: \w+\s*(?=\{)/;
const SANITIZED = /^\[redacted:session-/;

export const isExport = (value: unknown): boolean =>
  typeof asObject(asObject(value).info).id === "string" && Array.isArray(asObject(value).messages);

export const isAnnouncedExport = (head: string): boolean => ANNOUNCEMENT.test(head);

/** A message is `{info, parts}`, or from opencode 2 on one flat object. */
function messageOf(entry: JsonObject): Message {
  const data = isObject(entry.info) ? entry.info : entry;
  const { created } = asObject(data.time);
  return {
    id: asString(data.id) ?? "",
    role: data.role ?? data.type,
    created: typeof created === "number" ? created : 0,
    data,
    parts: asList(entry.parts).map(asObject),
  };
}

function emitExport(value: unknown, file: FileContext, firstIds: FirstIds): void {
  if (!isExport(value))
    throw new PcseError("invalid_input", "it is not one whole session from opencode export");
  const { id, parentID, title, directory, location, time, revert, permission } = asObject(
    asObject(value).info,
  );
  const messages = asList(asObject(value).messages).map(asObject).map(messageOf);
  if (SANITIZED.test(asString(title) ?? ""))
    throw new PcseError("invalid_input", "--sanitize has removed its words. Export it again without that");
  if (parentID) file.exclude("subagent run");
  else if (messages.length === 0) file.exclude("empty session");
  else {
    const info = {
      id: String(id),
      directory: directory ?? asObject(location).directory,
      created: asObject(time).created,
      revert,
      permission,
      worktree: messages.map(({ data }) => asObject(data.path).root).find(Boolean),
    };
    emitSession(info, messages, file, firstIds);
  }
}

export function openExport(file: FileContext): RecordReader {
  const firstIds: FirstIds = new Map();
  const lines = new HeldLines();
  return {
    push(record) {
      if (typeof record === "string") lines.push(record);
      else emitExport(record, file, firstIds);
    },
    end() {
      const text = lines.take().join("\n");
      if (text !== "") emitExport(parseJson(text.replace(ANNOUNCEMENT, "")), file, firstIds);
    },
  };
}
