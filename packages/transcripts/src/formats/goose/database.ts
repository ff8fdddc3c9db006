import type { FileContext } from "../../format.ts";
import { asObject, parseJson } from "../../json.ts";
import type { ForeignDatabase } from "../common/sqlite.ts";
import { emitSession, type Message } from "./messages.ts";

const SESSION_COLUMNS = ["id", "working_dir", "session_type", "schedule_id", "model_config_json"];
const MESSAGE_COLUMNS = ["message_id", "role", "created_timestamp", "content_json", "metadata_json"];

export function readDatabase(database: ForeignDatabase, file: FileContext): boolean {
  const inSessions = database.columnsOf("sessions");
  const inMessages = database.columnsOf("messages");
  if (!inSessions.has("working_dir") || !inMessages.has("content_json")) return false;
  // Each version has added columns.
  const sessionColumns = SESSION_COLUMNS.map((name) => (inSessions.has(name) ? name : "NULL"));
  const messageColumns = MESSAGE_COLUMNS.map((name) => (inMessages.has(name) ? name : "NULL"));

  const messagesOf = (session: string): Message[] =>
    database
      .select(messageColumns, "FROM messages WHERE session_id = ? ORDER BY rowid", [session])
      .map(([id, role, created, text = "", metadata = "{}"]) => {
        const content = parseJson(text);
        if (!Array.isArray(content)) file.skip("damaged row");
        return { id, role, created, content, metadata: parseJson(metadata) };
      });

  const sessions = database.select(sessionColumns, "FROM sessions ORDER BY rowid");
  for (const [id = "", folder, kind, schedule, config = "{}"] of sessions) {
    const model = asObject(parseJson(config)).model_name;
    emitSession({ id, folder, kind, schedule, model }, messagesOf(id), file);
  }
  if (sessions.length === 0) file.exclude("empty session");
  return true;
}
