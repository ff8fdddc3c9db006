import { join } from "node:path";
import { isObject } from "@pcse/util";
import type { Format } from "../../format.ts";
import { asObject } from "../../json.ts";
import { isLooseItem } from "../api/messages.ts";
import { nameOf, profilesIn, rootsOf } from "../common/folders.ts";
import { isBareHeader, isWholeSession, RolloutReader } from "./rollout.ts";

const HISTORY_FOLDERS = ["sessions", "archived_sessions"];
const ROOT_FILES = ["config.toml", "auth.json", "session_index.jsonl"];

export const codex: Format = {
  name: "codex",
  title: "Codex",

  recognizes(value) {
    const record = asObject(value);
    const isEnvelope = typeof record.type === "string" && isObject(record.payload);
    // Bare items are API messages too, so a header or a state line decides between the two formats.
    return (
      isEnvelope ||
      "record_type" in record ||
      isBareHeader(record) ||
      isWholeSession(record) ||
      isLooseItem(record)
    );
  },

  open: (file) => new RolloutReader(file),

  locations: (home, env) =>
    rootsOf(profilesIn(home, ".codex"), env.CODEX_HOME).flatMap((root) =>
      HISTORY_FOLDERS.map((name) => join(root, name)),
    ),

  // The rest of Codex's folder is credentials, settings, and indexes that repeat the prompts.
  ignores(path, siblings) {
    const isInRoot =
      /(^|\/)\.codex\/[^/]+\/?$/.test(path) ||
      (siblings.has("sessions") &&
        siblings.has("history.jsonl") &&
        ROOT_FILES.some((name) => siblings.has(name)));
    return isInRoot && !HISTORY_FOLDERS.includes(nameOf(path));
  },
};
