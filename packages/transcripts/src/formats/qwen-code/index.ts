import { join } from "node:path";
import type { FileContext, Format, RecordReader } from "../../format.ts";
import { asList, asObject, asString, asTime, type JsonObject } from "../../json.ts";
import { MACHINE_TURN } from "../../typed/exchanges.ts";
import { type Branching, shownSteps } from "../common/branch.ts";
import { joinBlocks, textBlocks } from "../common/content.ts";
import { withHome } from "../common/folders.ts";
import { eventStep, mainModel, type Step, toExchanges } from "../common/steps.ts";
import { FILES_START } from "../gemini-cli/message.ts";

const QUEUED = "mid_turn_user_message";
const TYPED_SUBTYPES: unknown[] = [undefined, QUEUED, "realtime_message"];
const QUESTION_TOOL = "ask_user_question";
const REFUSED = "User did not allow tool call";
const BESIDE_HISTORY = /(^|\/)\.qwen\/(?:(?!projects\/)[^/]+|projects\/[^/]+\/(?!chats\/)[^/]+)\/?$/;
const BESIDE_CHAT = /(^|\/)projects\/[^/]+\/chats\/[\da-f-]{36}\.[\w.-]+\.json$/;

/** A schedule, a background job, a plug-in or another agent wrote it. */
const isInjected = ({ type, subtype, provenance = "real_user" }: JsonObject): boolean =>
  type === "user" && (provenance !== "real_user" || !TYPED_SUBTYPES.includes(subtype));

/** `command` is the slash command that this record is the expansion of, if any. */
function userStep(record: JsonObject, command: string | undefined): Step {
  const origin = { role: "user", id: asString(record.uuid), at: asTime(record.timestamp) } as const;
  if (isInjected(record)) return { ...origin, text: "" };
  const [sent = ""] = joinBlocks(textBlocks(asObject(record.message).parts)).split(FILES_START, 1);
  if (command !== undefined) return { ...origin, text: command.replace(/^\S+/, ""), via: "command" };
  const text = asString(asObject(record.systemPayload).displayText) ?? sent;
  return { ...origin, text, via: record.subtype === QUEUED ? "queue" : undefined };
}

function replySteps({ type, message, model, toolCallResult }: JsonObject): Step[] {
  const parts = asList(asObject(message).parts).map(asObject);
  if (type === "assistant") {
    const asks = parts.some(({ functionCall }) => asObject(functionCall).name === QUESTION_TOOL);
    const text = textBlocks(parts).join("");
    return [{ role: "assistant", text, model: asString(model), events: asks ? ["asked"] : [] }];
  }
  if (asObject(toolCallResult).status !== "cancelled") return [];
  const isRefusal = parts.some(({ functionResponse }) =>
    asString(asObject(asObject(functionResponse).response).error)?.includes(REFUSED),
  );
  return [eventStep(isRefusal ? "rejected" : "interrupted")];
}

function open(file: FileContext): RecordReader {
  const records: Branching[] = [];
  let first: JsonObject | undefined;
  let command: string | undefined;
  let isChild = false;
  return {
    push(value) {
      const record = asObject(value);
      if (typeof record.sessionId === "string") first ??= record;
      const payload = asObject(record.systemPayload);
      isChild ||= record.subtype === "parent_session";
      if (payload.sentToModel === true) command = asString(payload.rawCommand);
      if (isInjected(record)) file.skip(MACHINE_TURN);
      const isSaid = record.isSidechain !== true;
      const steps = record.type === "user" ? [userStep(record, command)] : replySteps(record);
      if (record.type !== "system") command = undefined;
      if (isSaid) records.push({ id: asString(record.uuid), parent: record.parentUuid, steps });
    },
    end() {
      if (isChild || first?.isSidechain === true) return file.exclude("subagent run");
      const steps = shownSteps(records, file);
      if (first && steps.length === 0) return file.exclude("empty session");
      const session = {
        session_id: asString(first?.sessionId),
        model: mainModel(steps),
        cwd: asString(first?.cwd),
        exchanges: toExchanges(steps),
      };
      file.emit(session, { branch: asString(first?.gitBranch) });
    },
  };
}

export const qwenCode: Format = {
  name: "qwen-code",
  title: "Qwen Code",
  hidesHeadlessRuns: true,

  // Its records are linked as Claude Code's are, but hold Gemini's `parts`.
  recognizes(value) {
    const record = asObject(value);
    const isOwn = "parts" in asObject(record.message) || "systemPayload" in record || "provenance" in record;
    return isOwn && "parentUuid" in record;
  },

  open,

  locations: (home, env) => [
    join(withHome(env.QWEN_RUNTIME_DIR || env.QWEN_HOME, home) ?? join(home, ".qwen"), "projects"),
  ],

  ignores: (path, siblings) =>
    BESIDE_HISTORY.test(path) ||
    BESIDE_CHAT.test(path) ||
    (siblings.has("chats") && /\/projects\/-[^/]+\/(?!chats\/)[^/]+\/?$/.test(path)),
};
