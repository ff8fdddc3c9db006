import type { Session } from "@pcse/types";
import { isObject } from "@pcse/util";
import type { Format } from "../../format.ts";
import { asObject, asString, type JsonObject } from "../../json.ts";
import { visibleBranch } from "../common/branch.ts";
import { asAnyTime } from "../common/content.ts";
import { holdsConversations, nameOf } from "../common/folders.ts";
import { mainModel, toExchanges } from "../common/steps.ts";
import { customInstructions, messageStep } from "./message.ts";

const ACCOUNT_FILES = new Set([
  "user.json",
  "user_settings.json",
  "message_feedback.json",
  "model_comparisons.json",
  "shared_conversations.json",
  "group_chats.json",
  "export_manifest.json",
]);
const UPLOAD = /^file[-_][0-9a-z]{16}/i;

function toSession(conversation: JsonObject): Session {
  const nodes = Object.entries(asObject(conversation.mapping)).map(([id, node]) => {
    const message = asObject(asObject(node).message);
    return { id, parent: asString(asObject(node).parent), at: asAnyTime(message.create_time), message };
  });
  const branch = visibleBranch(nodes, asString(conversation.current_node));
  const steps = branch.flatMap(({ id, message }) => messageStep(message, id) ?? []);
  return {
    session_id: asString(conversation.conversation_id ?? conversation.id),
    model: mainModel(steps) ?? asString(conversation.default_model_slug),
    started_at: asAnyTime(conversation.create_time),
    custom_instructions: branch.map(({ message }) => customInstructions(message)).findLast(Boolean),
    exchanges: toExchanges(steps),
  };
}

export const chatgpt: Format = {
  name: "chatgpt",
  title: "ChatGPT export",

  recognizes: (record) =>
    isObject(record) &&
    (isObject(record.mapping) ||
      "current_node" in record ||
      ("conversation_id" in record && "default_model_slug" in record)),

  open: (file) => ({
    push(record) {
      if (isObject(record) && isObject(record.mapping)) file.emit(toSession(record));
      else file.skip("empty conversation");
    },
  }),

  ignores(path, siblings) {
    const name = nameOf(path);
    return (ACCOUNT_FILES.has(name) || UPLOAD.test(name)) && holdsConversations(siblings);
  },
};
