import { join } from "node:path";
import type { FileContext, Format, RecordReader } from "../../format.ts";
import { asList, asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import { MACHINE_TURN } from "../../typed/exchanges.ts";
import { asAnyTime } from "../common/content.ts";
import { editorUserFolders, globalStorages } from "../common/editors.ts";
import { nameOf, namesIn } from "../common/folders.ts";
import { mainModel, toExchanges } from "../common/steps.ts";
import { changed, isChange } from "./change-log.ts";
import { isInjected, requestSteps } from "./request.ts";

const CHAT_KEYS = ["responderUsername", "initialLocation", "creationDate"];
const SAVED_CHAT = /(^|\/)(?:chatSessions|emptyWindowChatSessions)\/[^/]+\.json$/;
const IN_WORKSPACE = /(^|\/)workspaceStorage\/[^/]+\/(?!chatSessions\/)[^/]+\/?$/;
const REMOTE_HOST = /^vscode-remote:\/\/[^/]*/;

const isChat = (record: JsonObject): boolean =>
  Array.isArray(record.requests) && CHAT_KEYS.some((key) => key in record);

/** The editor names the folder beside its chats. An export has only the base of its replies' links. */
function folderOf(requests: readonly JsonObject[], file: FileContext): string | undefined {
  const { folder, workspace } = asObject(parseJson(file.sidecar("../workspace.json") ?? "{}"));
  const named = asString(folder) ?? /^(.+)\/[^/]+\.code-workspace$/.exec(asString(workspace) ?? "")?.[1];
  if (named) return named.replace(REMOTE_HOST, "file://");
  const bases = requests.flatMap(({ response }) => asList(response).map((item) => asObject(item).baseUri));
  return bases.map((uri) => asString(asObject(uri).path)?.replace(/\/$/, "")).find(Boolean);
}

function emitChat(chat: JsonObject, file: FileContext): void {
  const requests = asList(chat.requests).map(asObject);
  // The editor saves a chat as soon as its panel opens.
  if (requests.length === 0) file.exclude("empty session");
  file.skip(MACHINE_TURN, requests.filter(isInjected).length);
  const steps = requests.flatMap(requestSteps);
  file.emit({
    session_id: asString(chat.sessionId),
    model: mainModel(steps),
    cwd: folderOf(requests, file),
    started_at: asAnyTime(chat.creationDate),
    exchanges: toExchanges(steps),
  });
}

function open(file: FileContext): RecordReader {
  let replayed: JsonObject | undefined;
  return {
    push(value) {
      const record = asObject(value);
      if (isChat(record)) emitChat(record, file);
      else if (isChange(record)) replayed = changed(replayed ?? {}, record);
    },
    end() {
      if (replayed) emitChat(replayed, file);
    },
  };
}

function chatFolders(user: string): string[] {
  const workspaces = join(user, "workspaceStorage");
  return [
    ...namesIn(workspaces).map((workspace) => join(workspaces, workspace, "chatSessions")),
    ...globalStorages(user).map((storage) => join(storage, "emptyWindowChatSessions")),
  ];
}

export const vscodeCopilotChat: Format = {
  name: "vscode-copilot-chat",
  title: "VS Code Copilot Chat",
  recognizes: (value) => isChat(asObject(value)) || isChange(asObject(value)),
  open,
  locations: (home, env) => editorUserFolders(home, env).flatMap(chatFolders),
  ignores: (path, siblings) =>
    IN_WORKSPACE.test(path) || (SAVED_CHAT.test(path) && siblings.has(`${nameOf(path)}l`)),
};
