// From Cline 4 on, a session is ID.messages.json, with its settings beside it in ID.json.
import type { FileContext } from "../../format.ts";
import { asList, asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import { MACHINE_TURN } from "../../typed/exchanges.ts";
import { asAnyTime, textOf } from "../common/content.ts";
import { nameOf } from "../common/folders.ts";
import { mainModel, type Step, toExchanges } from "../common/steps.ts";

const QUESTION_TOOLS: unknown[] = ["ask_question", "ask_followup_question"];
const NOT_SPEECH: unknown[] = ["system", "status", "error"];
/** What the switch from planning sends. */
const MODE_SWITCH = "act mode. Continue with the approved plan now.";

export const isSessionFile = (record: JsonObject): boolean =>
  Array.isArray(record.messages) && "updated_at" in record && "agent" in record && "sessionId" in record;

function messageSteps({ id, role, content, ts, modelInfo, metadata }: JsonObject, file: FileContext): Step[] {
  const text = textOf(content);
  const { displayRole, kind } = asObject(metadata);
  const isHidden = NOT_SPEECH.includes(displayRole) || kind === "compaction_summary";
  if (role === "assistant" && !isHidden) {
    const asks = asList(content).some((block) => QUESTION_TOOLS.includes(asObject(block).name));
    return [{ role, text, model: asString(asObject(modelInfo).id), events: asks ? ["asked"] : [] }];
  }
  // A user message with no text holds a tool's result.
  if (role !== "user" || text === "") return [];
  if (!isHidden && !text.includes(MODE_SWITCH)) return [{ role, text, id: asString(id), at: asAnyTime(ts) }];
  file.skip(MACHINE_TURN);
  return [];
}

export function emitSessionFile(record: JsonObject, file: FileContext): void {
  if (record.agent !== "lead") {
    file.exclude("subagent run");
    return;
  }
  const settingsName = /^(.+)\.messages\.json$/.exec(nameOf(file.path))?.[1];
  const settings = asObject(settingsName && parseJson(file.sidecar(`${settingsName}.json`) ?? "{}"));
  const steps = asList(record.messages).flatMap((message) => messageSteps(asObject(message), file));
  if (steps.length === 0) file.exclude("empty session");
  file.emit({
    session_id: asString(record.sessionId),
    model: mainModel(steps),
    cwd: asString(settings.cwd),
    started_at: asAnyTime(settings.started_at),
    maybe_headless: settings.interactive === false,
    exchanges: toExchanges(steps),
  });
}
