import { join } from "node:path";
import type { Format } from "../../format.ts";
import { asObject } from "../../json.ts";
import { profilesIn, rootsOf } from "../common/folders.ts";
import { ClaudeCodeReader } from "./reader.ts";

const BOOKKEEPING_TYPES: unknown[] = ["file-history-snapshot", "queue-operation"];
const SESSION_KEYS = ["sessionId", "uuid"];

const BESIDE_TRANSCRIPTS =
  /\/(?:tool-results\/|session-memory\/|sessions-index\.json|custom-title\.json|agent-[^/]*\.meta\.json|workflows\/[^/]+\/journal\.jsonl)$/;
/** A session's own folder holds its subagents' transcripts, and otherwise notes whose kinds keep growing. */
const IN_SESSION_FOLDER =
  /\/[0-9a-f-]{36}\/(?:workflows|remote-agents)\/$|\/projects\/[^/]+\/[0-9a-f-]{36}\/[^/]+\.json$/;
const BESIDE_PROJECTS = /\/\.?claude\/(?!projects\/)[^/]+\/?$/;
/** Any of these beside `projects` marks Claude Code's root, whatever CLAUDE_CONFIG_DIR calls it. */
const ROOT_MARKS = [
  ".credentials.json",
  ".claude.json",
  "statsig",
  "shell-snapshots",
  "session-env",
  "history.jsonl",
];

export const claudeCode: Format = {
  name: "claude-code",
  title: "Claude Code",
  recognizes(value) {
    const record = asObject(value);
    if ("parentUuid" in record || "leafUuid" in record || BOOKKEEPING_TYPES.includes(record.type))
      return true;
    return (
      typeof record.type === "string" &&
      !("projectHash" in record) &&
      SESSION_KEYS.some((key) => key in record)
    );
  },
  open: (file) => new ClaudeCodeReader(file),
  locations(home, env) {
    const settings = env.XDG_CONFIG_HOME || join(home, ".config");
    const profiles = [...profilesIn(home, ".claude"), ...profilesIn(settings, "claude")];
    return rootsOf(profiles, env.CLAUDE_CONFIG_DIR).map((root) => join(root, "projects"));
  },
  ignores(path, siblings) {
    if (BESIDE_TRANSCRIPTS.test(path) || IN_SESSION_FOLDER.test(path)) return true;
    if (!siblings.has("projects") || path.endsWith("/projects/")) return false;
    return BESIDE_PROJECTS.test(path) || ROOT_MARKS.some((name) => siblings.has(name));
  },
};
