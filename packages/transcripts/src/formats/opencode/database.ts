// The database also holds credentials. Only the tables named in this file are read.
import { isObject } from "@pcse/util";
import type { FileContext } from "../../format.ts";
import { type JsonObject, parseJson } from "../../json.ts";
import { type ForeignDatabase, jsonWithout } from "../common/sqlite.ts";
import { emitSession, type FirstIds, type Message, type SessionInfo } from "./messages.ts";

const SESSION_COLUMNS = [
  "id",
  "parent_id",
  "directory",
  "time_created",
  "revert",
  "permission",
  "project_id",
];
const MESSAGE_DATA = jsonWithout("data", ["summary.diffs", "system", "files"]);
const PART_DATA = jsonWithout("data", [
  "state.input",
  "state.output",
  "state.metadata",
  "state.attachments",
  "url",
]);

function parseRow(text: string | undefined, file: FileContext): JsonObject | undefined {
  const data = parseJson(text ?? "");
  if (isObject(data)) return data;
  file.skip("damaged row");
  return undefined;
}

/** An upgraded database has a session in both tables, and the newer one is current. */
function sessionsOf(database: ForeignDatabase): (SessionInfo & { isChild: boolean })[] {
  const rows = ["session", "session_v2"].flatMap((table) => {
    const present = database.columnsOf(table);
    const columns = SESSION_COLUMNS.map((column) => (present.has(column) ? column : "NULL"));
    return present.has("id") ? database.select(columns, `FROM ${table} ORDER BY id`) : [];
  });
  const projects = database.columnsOf("project").has("worktree")
    ? database.select(["id", "worktree"], "FROM project")
    : [];
  const worktrees = new Map(projects.map(([id, worktree]) => [id, worktree]));
  const sessions = rows.map(([id = "", parent, directory, created, revert, permission, project]) => ({
    id,
    isChild: Boolean(parent),
    directory,
    created: Number(created) || 0,
    revert: parseJson(revert ?? ""),
    permission: parseJson(permission ?? ""),
    worktree: worktrees.get(project),
  }));
  return [...new Map(sessions.map((info) => [info.id, info])).values()].sort((a, b) => a.created - b.created);
}

function version1Messages(database: ForeignDatabase, session: string, file: FileContext): Message[] {
  const ofSession = "WHERE session_id = ? ORDER BY time_created, id";
  const messages = new Map<string | undefined, Message>();
  for (const [id = "", created, text] of database.select(
    ["id", "time_created", MESSAGE_DATA],
    `FROM message ${ofSession}`,
    [session],
  )) {
    const data = parseRow(text, file);
    if (data) messages.set(id, { id, role: data.role, created: Number(created), data, parts: [] });
  }
  for (const [message, text] of database.select(["message_id", PART_DATA], `FROM part ${ofSession}`, [
    session,
  ])) {
    const part = parseRow(text, file);
    if (part) messages.get(message)?.parts.push(part);
  }
  return [...messages.values()];
}

function version2Messages(database: ForeignDatabase, session: string, file: FileContext): Message[] {
  const order = database.columnsOf("session_message").has("seq") ? "seq" : "time_created, id";
  const clauses = `FROM session_message WHERE session_id = ? ORDER BY ${order}`;
  const rows = database.select(["id", "type", "time_created", MESSAGE_DATA], clauses, [session]);
  return rows.flatMap(([id = "", role, created, text]) => {
    const data = parseRow(text, file);
    return data ? { id, role, created: Number(created), data, parts: [] } : [];
  });
}

/** The newer rows in their own order, with the older ones that they lack fitted in by time. */
function merge(older: Message[], newer: Message[]): Message[] {
  const upgraded = new Set(newer.map(({ id }) => id));
  const waiting = older.filter(({ id }) => !upgraded.has(id)).reverse();
  const merged: Message[] = [];
  for (const message of newer) {
    while ((waiting.at(-1)?.created ?? Number.POSITIVE_INFINITY) < message.created)
      merged.push(...waiting.splice(-1));
    merged.push(message);
  }
  return [...merged, ...waiting.reverse()];
}

export function readDatabase(database: ForeignDatabase, file: FileContext): boolean {
  const hasData = (table: string): boolean =>
    ["session_id", "data"].every((name) => database.columnsOf(table).has(name));
  const hasVersion1 = hasData("message") && hasData("part");
  const hasVersion2 = hasData("session_message");
  if (!hasVersion1 && !hasVersion2) return false;

  const firstIds: FirstIds = new Map();
  for (const info of sessionsOf(database)) {
    if (info.isChild) {
      file.exclude("subagent run");
      continue;
    }
    const older = hasVersion1 ? version1Messages(database, info.id, file) : [];
    const newer = hasVersion2 ? version2Messages(database, info.id, file) : [];
    emitSession(info, merge(older, newer), file, firstIds);
  }
  return true;
}
