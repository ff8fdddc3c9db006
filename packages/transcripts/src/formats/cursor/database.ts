// The database's other table holds the editor's access tokens, and is never read.
import type { ExchangeEvent } from "@pcse/types";
import { isObject } from "@pcse/util";
import type { FileContext } from "../../format.ts";
import { asList, asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import { asAnyTime, textOf } from "../common/content.ts";
import { type ForeignDatabase, jsonWithout } from "../common/sqlite.ts";
import { mainModel, type Step, toExchanges } from "../common/steps.ts";
import { isQuestionTool, messageStep } from "./message.ts";

const CHAT_PREFIX = "composerData:";
/** A range, unlike LIKE, can use the key's index. */
const CHAT_KEYS = "key > 'composerData:' AND key < 'composerData;'";
const VALUE = jsonWithout("value", [
  "richText",
  "context",
  "codeBlocks",
  "codeBlockData",
  "toolFormerData.result",
]);
const USER_BUBBLE = 1;

function bubbleStep(bubble: JsonObject): Step {
  const step = messageStep(bubble.type === USER_BUBBLE ? "user" : "assistant", textOf(bubble.text));
  // No id is given, so that the chat is known to be the same as its transcript, which has none.
  if (step.role === "user") return { ...step, at: asAnyTime(bubble.createdAt) };
  const { name, userDecision } = asObject(bubble.toolFormerData);
  const events: ExchangeEvent[] = [];
  if (isQuestionTool(name)) events.push("asked");
  if (userDecision === "rejected") events.push("rejected");
  return { ...step, events, model: asString(asObject(bubble.modelInfo).modelName) };
}

export function readDatabase(database: ForeignDatabase, file: FileContext): boolean {
  if (!database.columnsOf("cursorDiskKV").has("value")) return false;

  const objectAt = (key: string): JsonObject | undefined => {
    const [[text] = []] = database.select([VALUE], "FROM cursorDiskKV WHERE key = ?", [key]);
    const value = parseJson(text ?? "");
    if (isObject(value)) return value;
    file.skip("damaged row");
    return undefined;
  };
  /** Older chats hold their messages, and newer ones list them. */
  const bubblesOf = (id: string, chat: JsonObject): JsonObject[] => {
    const headers = asList(chat.fullConversationHeadersOnly).map(asObject);
    if (headers.length === 0) return asList(chat.conversation).map(asObject);
    return headers.map((header) => ({
      ...header,
      ...objectAt(`bubbleId:${id}:${asString(header.bubbleId)}`),
    }));
  };

  const keys = database.select(
    ["key"],
    `FROM cursorDiskKV WHERE ${CHAT_KEYS} AND value IS NOT NULL ORDER BY key`,
  );
  for (const [key = ""] of keys) {
    const id = key.slice(CHAT_PREFIX.length);
    const chat = objectAt(key);
    if (chat?.subagentInfo) file.exclude("subagent run");
    else if (chat) {
      const steps = bubblesOf(id, chat).map(bubbleStep);
      file.emit({
        session_id: id,
        model: mainModel(steps) ?? asString(asObject(chat.modelConfig).modelName),
        cwd: asString(asObject(asObject(chat.workspaceIdentifier).uri).fsPath),
        started_at: asAnyTime(chat.createdAt),
        exchanges: toExchanges(steps),
      });
    }
  }
  return true;
}
