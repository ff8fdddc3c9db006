import { isObject } from "@pcse/util";
import type { FileContext, Format } from "../../format.ts";
import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { WITHDRAWN_TURN } from "../../typed/exchanges.ts";
import { visibleBranch } from "../common/branch.ts";
import { asAnyTime, joinBlocks, textOf } from "../common/content.ts";
import { withoutElements, withoutSpans } from "../common/markup.ts";
import { countPrompts, mainModel, roleOf, type Step, toExchanges } from "../common/steps.ts";

/** An export wraps each chat in a record of the server's. */
const chatOf = (record: JsonObject): JsonObject => (isObject(record.chat) ? record.chat : record);

/** Reasoning and tool calls are folded away in the text, or in newer versions are items of `output`. */
function replyOf({ content, output }: JsonObject): string {
  const spoken = asList(output)
    .map(asObject)
    .filter(({ type }) => type === "message");
  const text = textOf(content) || joinBlocks(spoken.map((item) => textOf(item.content)));
  return withoutElements(withoutSpans(text, '<details type="', "</details>"), ["think"]);
}

function messageSteps(message: JsonObject): Step[] {
  const role = roleOf(message.role);
  if (role === "assistant") return [{ role, text: replyOf(message), model: asString(message.model) }];
  const { id, content, timestamp } = message;
  return role ? [{ role, text: textOf(content), id: asString(id), at: asAnyTime(timestamp) }] : [];
}

function readChat(record: JsonObject, file: FileContext): void {
  const chat = chatOf(record);
  const history = asObject(chat.history);
  const nodes = Object.entries(asObject(history.messages)).map(([id, value]) => {
    const message = asObject(value);
    const steps = messageSteps(message);
    return { id, parent: asString(message.parentId), at: asAnyTime(message.timestamp), steps };
  });
  const steps =
    nodes.length > 0
      ? visibleBranch(nodes, asString(history.currentId)).flatMap((node) => node.steps)
      : asList(chat.messages).map(asObject).flatMap(messageSteps);
  file.skip(WITHDRAWN_TURN, countPrompts(nodes.flatMap((node) => node.steps)) - countPrompts(steps));
  if (steps.length === 0) file.exclude("empty session");
  file.emit({
    session_id: asString(record.id) || asString(chat.id),
    model: mainModel(steps),
    started_at: asAnyTime(record.created_at),
    exchanges: toExchanges(steps),
  });
}

export const openWebui: Format = {
  name: "open-webui",
  title: "Open WebUI",
  recognizes(value) {
    const { history, messages, models } = chatOf(asObject(value));
    const isWrapped = isObject(asObject(value).chat) && Array.isArray(messages) && Array.isArray(models);
    return isWrapped || isObject(asObject(history).messages);
  },
  open: (file) => ({ push: (record) => readChat(asObject(record), file) }),
};
