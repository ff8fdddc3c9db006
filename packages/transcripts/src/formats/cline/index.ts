import { join } from "node:path";
import type { Environment, FileContext, Format, RecordReader } from "../../format.ts";
import { asObject } from "../../json.ts";
import { editorUserFolders, globalStorages } from "../common/editors.ts";
import { nameOf, perFolder } from "../common/folders.ts";
import { emitSessionFile, isSessionFile } from "./session.ts";
import { isPanelMessage, TaskReader } from "./task.ts";

const EXTENSIONS = ["saoudrizwan.claude-dev", "rooveterinaryinc.roo-cline", "kilocode.kilo-code"];
const PANEL_FILE = "ui_messages.json";
const SESSION_FILE = ".messages.json";
const BESIDE_HISTORY =
  /(^|\/)(?:(?:saoudrizwan\.claude-dev|rooveterinaryinc\.roo-cline|kilocode\.kilo-code)\/(?!tasks\/)[^/]+|\.cline\/(?!data\/)[^/]+|\.cline\/data\/(?!tasks\/|sessions\/)[^/]+|tasks\/_index\.json|\.cline\/data\/sessions\/[^/]+\/hooks\.jsonl|tasks\/[\da-f-]{13,36}\/(?:task_metadata|history_item)\.json)\/?$/;

const holdsSession = perFolder((names) =>
  names.some((name) => name.endsWith(SESSION_FILE) && names.includes(name.replace(SESSION_FILE, ".json"))),
);

function open(file: FileContext): RecordReader {
  let task: TaskReader | undefined;
  return {
    push(value) {
      const record = asObject(value);
      if (isSessionFile(record)) emitSessionFile(record, file);
      if (!isPanelMessage(record)) return;
      task ??= new TaskReader(file);
      task.push(record);
    },
    end: () => task?.end(),
  };
}

function locations(home: string, env: Environment): string[] {
  const data = env.CLINE_DATA_DIR || join(env.CLINE_DIR || join(home, ".cline"), "data");
  const storages = editorUserFolders(home, env).flatMap(globalStorages);
  return [
    ...storages.flatMap((storage) => EXTENSIONS.map((extension) => join(storage, extension, "tasks"))),
    join(data, "tasks"),
    env.CLINE_SESSION_DATA_DIR || join(data, "sessions"),
    // Kilo is now built on opencode, whose reader takes this database.
    join(env.XDG_DATA_HOME || join(home, ".local", "share"), "kilo", "kilo.db"),
  ];
}

export const cline: Format = {
  name: "cline",
  title: "Cline/Roo/Kilo",
  recognizes: (value) => isPanelMessage(asObject(value)) || isSessionFile(asObject(value)),
  open,
  locations,

  // A task's other files repeat it, with the tools' results in the user's role.
  ignores(path, siblings) {
    if (siblings.has(PANEL_FILE)) return nameOf(path) !== PANEL_FILE;
    return BESIDE_HISTORY.test(path) || (holdsSession(siblings) && !path.endsWith(SESSION_FILE));
  },
};
