import { join } from "node:path";
import type { Environment, FileContext, Format, RecordReader } from "../../format.ts";
import { asObject, type JsonObject } from "../../json.ts";
import { settingsFolder } from "../common/editors.ts";
import { nameOf } from "../common/folders.ts";
import { sqliteStore } from "../common/sqlite.ts";
import { readDatabase } from "./database.ts";
import { emitSession, type Message } from "./messages.ts";

const DATABASE = "sessions.db";
const IN_HISTORY = /(^|\/)(?:goose|data)\/sessions\/[^/]+\.jsonl$/;

const isHeader = (record: JsonObject): boolean => "working_dir" in record && "message_count" in record;

/** Before version 1.10, a session was a file: a header, then a message on each line. */
function open(file: FileContext): RecordReader {
  const messages: Message[] = [];
  let header: JsonObject = {};
  return {
    push(value) {
      const record = asObject(value);
      if (isHeader(record)) header = record;
      else messages.push(record);
    },
    end() {
      const id = /^(.+)\.jsonl/.exec(nameOf(file.path))?.[1];
      emitSession({ id, folder: header.working_dir, schedule: header.schedule_id }, messages, file);
    },
  };
}

function dataFolder(home: string, env: Environment): string {
  if (env.GOOSE_PATH_ROOT) return join(env.GOOSE_PATH_ROOT, "data");
  if (process.platform === "win32") return join(settingsFolder(home, env), "Block", "goose", "data");
  return join(env.XDG_DATA_HOME || join(home, ".local", "share"), "goose");
}

export const goose: Format = {
  name: "goose",
  title: "Goose",
  hidesHeadlessRuns: true,

  recognizes(value) {
    const record = asObject(value);
    const isMessage = typeof record.created === "number" && "role" in record && Array.isArray(record.content);
    return isHeader(record) || isMessage;
  },

  open,
  store: sqliteStore(readDatabase),

  locations: (home, env) => [join(dataFolder(home, env), "sessions")],

  // The database took in the older files, and left them where they were.
  ignores: (path, siblings) => siblings.has(DATABASE) && IN_HISTORY.test(path),
};
