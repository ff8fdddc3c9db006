import type { ExchangeEvent, Session } from "@pcse/types";
import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { asAnyTime, asKeyword, joinBlocks } from "../common/content.ts";
import { mainModel, type Step, toExchanges } from "../common/steps.ts";

/** A message of any generation. */
export interface Message {
  id: string;
  role: unknown;
  /** Unix milliseconds. */
  created: number;
  data: JsonObject;
  parts: JsonObject[];
}

export interface SessionInfo {
  id: string;
  directory: unknown;
  created: unknown;
  revert: unknown;
}

const REFUSED_CALL = "The user rejected permission to use this specific tool call";
const FEEDBACK = "with the following feedback:";
const ABORTED: unknown[] = ["MessageAbortedError", "aborted"];

const spoken = ({ type, text, synthetic, ignored }: JsonObject): string =>
  asKeyword(type) === "text" && !synthetic && !ignored ? (asString(text) ?? "") : "";

const eventStep = (event: ExchangeEvent): Step => ({ role: "assistant", text: "", events: [event] });

function toolSteps(part: JsonObject): Step[] {
  if ((part.tool ?? part.name) === "question") return [eventStep("asked")];
  const { error, time } = asObject(part.state);
  const reason = asString(asObject(error).message ?? error) ?? "";
  if (!reason.includes(REFUSED_CALL)) return [];
  const feedback = reason.indexOf(FEEDBACK);
  if (feedback === -1) return [eventStep("rejected")];
  const text = reason.slice(feedback + FEEDBACK.length);
  const at = asAnyTime(asObject(time).end);
  return [
    eventStep("rejected"),
    { role: "user", text, via: "rejection", id: asString(part.callID ?? part.id), at },
  ];
}

function messageSteps({ id, role, created, data, parts }: Message): Step[] {
  if (role === "user") {
    const text = asString(data.text) ?? joinBlocks(parts.map(spoken));
    return [{ role, text, id, at: asAnyTime(created) }];
  }
  if (role === "synthetic" || role === "shell") return [{ role: "user", text: "" }];
  if (role !== "assistant" || data.summary === true) return [];

  const model = asString(data.modelID ?? asObject(data.model).modelID ?? asObject(data.model).id);
  const steps = [...parts, ...asList(data.content).map(asObject)].flatMap((part): Step[] =>
    part.type === "tool" ? toolSteps(part) : [{ role, text: spoken(part), model }],
  );
  const { name, type } = asObject(data.error);
  return ABORTED.includes(name ?? type) ? [...steps, eventStep("interrupted")] : steps;
}

/** An undo hides a message and all later ones, which stay stored until the next prompt. */
export function toSession(info: SessionInfo, messages: Message[]): Session {
  const undone = messages.findIndex(({ id }) => id === asObject(info.revert).messageID);
  const steps = (undone === -1 ? messages : messages.slice(0, undone)).flatMap(messageSteps);
  const ranIn = messages.map(({ data }) => asString(asObject(data.path).cwd)).find(Boolean);
  return {
    session_id: info.id,
    model: mainModel(steps),
    cwd: asString(info.directory) || ranIn,
    started_at: asAnyTime(info.created),
    exchanges: toExchanges(steps),
  };
}
