import { join } from "node:path";
import type { Format } from "../../format.ts";
import { asObject } from "../../json.ts";
import { settingsFolder } from "../common/editors.ts";
import { nameOf, namesIn } from "../common/folders.ts";
import { sqliteStore } from "../common/sqlite.ts";
import { readDatabase } from "./database.ts";
import { isPlainTranscript } from "./plain-text.ts";
import { openTranscript } from "./transcript.ts";

const PLAIN_TRANSCRIPT = /(^|\/)agent-transcripts\/([^/]+\/)?[^/]+\.txt$/;
const BESIDE_HISTORY =
  /(^|\/)\.cursor\/((?!projects\/)[^/]+|projects\/[^/]+\/(?!agent-transcripts\/)[^/]+)\/?$/;

export const cursor: Format = {
  name: "cursor",
  title: "Cursor",

  recognizes(value) {
    const record = asObject(value);
    const isMessage = typeof record.role === "string" && "content" in asObject(record.message);
    return (isMessage && !("uuid" in record)) || record.type === "turn_ended";
  },
  recognizesText: isPlainTranscript,
  open: openTranscript,
  store: sqliteStore(readDatabase),

  locations(home, env) {
    const projects = join(env.CURSOR_CONFIG_DIR || join(home, ".cursor"), "projects");
    return [
      ...namesIn(projects).map((project) => join(projects, project, "agent-transcripts")),
      join(settingsFolder(home, env), "Cursor", "User", "globalStorage", "state.vscdb"),
    ];
  },

  picks: (path) => PLAIN_TRANSCRIPT.test(path),

  ignores(path, siblings) {
    const name = nameOf(path);
    const hasNewerForm = PLAIN_TRANSCRIPT.test(path) && siblings.has(name.replace(/txt$/, "jsonl"));
    return hasNewerForm || BESIDE_HISTORY.test(path);
  },
};
