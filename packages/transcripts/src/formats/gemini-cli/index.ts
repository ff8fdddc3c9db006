import { createHash } from "node:crypto";
import { join } from "node:path";
import type { FileContext, Format, RecordReader } from "../../format.ts";
import { asList, asObject, asString, asTime, type JsonObject, parseJson } from "../../json.ts";
import { WITHDRAWN_TURN } from "../../typed/exchanges.ts";
import { nameOf } from "../common/folders.ts";
import { mainModel, toExchanges } from "../common/steps.ts";
import { ChangeLog } from "./change-log.ts";

const MESSAGE_TYPES: unknown[] = ["user", "gemini", "info", "error", "warning"];
const HEADER_KEYS = ["sessionId", "projectHash", "startTime", "kind"];
const SUBAGENT_FILE = /\/tmp\/[^/]+\/chats\/[^/]+\/[^/]+$/;
const BESIDE_HISTORY = /(^|\/)\.gemini\/((?!tmp\/)[^/]+|tmp\/[^/]+\/(?!chats\/)[^/]+)\/?$/;

/** A session does not name its folder, but the files around it do. */
function projectRoot(file: FileContext, projectHash: unknown): string | undefined {
  const marked = file.sidecar("../.project_root")?.trim();
  if (marked) return marked;
  const [name, chats] = file.path.split("/").slice(-3);
  if (chats !== "chats") return undefined;
  const projects = asObject(asObject(parseJson(file.sidecar("../../../projects.json") ?? "")).projects);
  return Object.keys(projects).find(
    (root) => projects[root] === name || createHash("sha256").update(root).digest("hex") === projectHash,
  );
}

function open(file: FileContext): RecordReader {
  const log = new ChangeLog();
  const meta: JsonObject = {};
  return {
    push(value) {
      const record = asObject(value);
      if ("$rewindTo" in record) log.rewindTo(asString(record.$rewindTo));
      else if ("$patch" in record) log.leaveContext(asList(asObject(record.$patch).removeIds));
      else if (typeof record.id === "string") log.put(record);
      else {
        const fields = asObject(record.$set ?? record);
        for (const key of HEADER_KEYS) meta[key] = fields[key] ?? meta[key];
        const snapshot = fields.messages ?? fields.history;
        if (Array.isArray(snapshot)) log.merge(snapshot);
      }
    },
    end() {
      const { steps } = log;
      const isSubagent = meta.kind === undefined ? SUBAGENT_FILE.test(file.path) : meta.kind === "subagent";
      if (isSubagent) return file.exclude("subagent run");
      file.skip(WITHDRAWN_TURN, log.rewound);
      file.emit({
        session_id: asString(meta.sessionId),
        model: mainModel(steps),
        cwd: projectRoot(file, meta.projectHash),
        started_at: asTime(meta.startTime),
        exchanges: toExchanges(steps),
      });
    },
  };
}

export const geminiCli: Format = {
  name: "gemini-cli",
  title: "Gemini CLI",
  hidesHeadlessRuns: true,

  recognizes(value) {
    const record = asObject(value);
    const isHeader = "sessionId" in record && ("projectHash" in record || "startTime" in record);
    const isMessage =
      typeof record.id === "string" && MESSAGE_TYPES.includes(record.type) && "content" in record;
    const isCheckpoint = "parts" in asObject(asList(record.history)[0]);
    return (
      isHeader || isMessage || isCheckpoint || ["$set", "$patch", "$rewindTo"].some((key) => key in record)
    );
  },

  open,

  locations: (home, env) => [join(env.GEMINI_CLI_HOME || home, ".gemini", "tmp")],

  ignores(path, siblings) {
    const name = nameOf(path);
    const wasResumed = name.startsWith("session-") && name.endsWith(".json") && siblings.has(`${name}l`);
    return wasResumed || BESIDE_HISTORY.test(path);
  },
};
