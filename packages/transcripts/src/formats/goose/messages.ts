import type { FileContext } from "../../format.ts";
import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { MACHINE_TURN } from "../../typed/exchanges.ts";
import { asAnyTime, joinBlocks } from "../common/content.ts";
import { countPrompts, eventStep, type Step, toExchanges } from "../common/steps.ts";

/** As the JSON Lines files name the fields. */
export interface Message {
  id?: unknown;
  role?: unknown;
  created?: unknown;
  content?: unknown;
  metadata?: unknown;
}

export interface SessionInfo {
  id: string | undefined;
  folder: unknown;
  kind?: unknown;
  schedule: unknown;
  model?: unknown;
}

const REFUSED = "The user has declined to run this tool";
const BUILT_IN_COMMAND = /^\/[a-z]+$/;

function isSpoken({ type, annotations }: JsonObject): boolean {
  const { audience } = asObject(annotations);
  return type === "text" && (!Array.isArray(audience) || audience.includes("user"));
}

function isRefusal({ toolResult }: JsonObject): boolean {
  const { value } = asObject(toolResult);
  return asList(asObject(value).content ?? value).some((part) =>
    asString(asObject(part).text)?.startsWith(REFUSED),
  );
}

function stepsOf(messages: readonly Message[], file: FileContext): Step[] {
  const steps: Step[] = [];
  for (const { id, role, created, content, metadata } of messages) {
    const parts = asList(content).map(asObject);
    const texts = parts.filter(isSpoken).map(({ text }) => asString(text) ?? "");
    if (parts.some(isRefusal)) steps.push(eventStep("rejected"));
    if (texts.length === 0) continue;
    const isShown = asObject(metadata).userVisible !== false;
    const last = steps.at(-1);
    if (role === "user") {
      const text = joinBlocks(texts);
      if (!isShown) file.skip(MACHINE_TURN);
      else if (BUILT_IN_COMMAND.test(text)) steps.push({ role, text: "" });
      else steps.push({ role, text, id: asString(id), at: asAnyTime(created) });
    } else if (role === "assistant" && isShown) {
      // A streamed reply may have a part, or a whole message, for each token.
      if (last?.role === role && id && last.id === id) last.text += texts.join("");
      else steps.push({ role, text: texts.join(""), id: asString(id) });
    }
  }
  return steps;
}

export function emitSession(info: SessionInfo, messages: readonly Message[], file: FileContext): void {
  const steps = stepsOf(messages, file);
  if (info.kind === "sub_agent") file.exclude("subagent run");
  else if (info.schedule || info.kind === "scheduled" || info.kind === "hidden") file.exclude("scripted run");
  else if (countPrompts(steps) === 0) file.exclude("empty session");
  else {
    // Goose numbers each day's sessions from 1, so two machines' ids differ only with the time added.
    const clock = steps
      .find(({ at }) => at)
      ?.at?.slice(11, 19)
      .replaceAll(":", "");
    file.emit({
      session_id: info.id && clock ? `${info.id}-${clock}` : info.id,
      model: asString(info.model),
      cwd: asString(info.folder),
      exchanges: toExchanges(steps),
    });
  }
}
