// Early versions keep a file for each session, message and part. A session's first message stands for it.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { byCodePoint, isObject } from "@pcse/util";
import type { FileContext, StoreReader } from "../../format.ts";
import { asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import { nameOf, namesIn, perFolder } from "../common/folders.ts";
import { emitSession, type Message } from "./messages.ts";

const MESSAGE_FILE = /(^|[\\/])message[\\/][^\\/]+[\\/]msg[^\\/]*\.json$/;
const SESSION_FILE = /(^|[\\/])session[\\/][^\\/]+[\\/]ses[^\\/]*\.json$/;
const isJson = (name: string): boolean => name.endsWith(".json");

const firstMessage = perFolder(
  (names) => names.filter((name) => /^msg.*\.json$/.test(name)).sort(byCodePoint)[0],
);

/** Whether a file or folder is read, if at all, by way of a session's first message. */
export function isReadIndirectly(path: string, siblings: ReadonlySet<string>): boolean {
  if (siblings.has("message") && siblings.has("part")) return nameOf(path) !== "message";
  return MESSAGE_FILE.test(path) && nameOf(path) !== firstMessage(siblings);
}

function readObject(path: string, file: FileContext): JsonObject | undefined {
  try {
    const value = parseJson(new TextDecoder().decode(readFileSync(path)));
    if (isObject(value)) return value;
    file.skip("damaged file");
  } catch {
    file.skip("unreadable file");
  }
  return undefined;
}

const filesIn = (folder: string): string[] =>
  namesIn(folder)
    .filter(isJson)
    .map((name) => join(folder, name));

/** Where the session that a file belongs to is kept. */
function locate(path: string): { root: string; id: string; messages: string; info: string | undefined } {
  const root = resolve(path, "../../..");
  const stem = basename(path, ".json");
  const ownId = existsSync(join(root, "message", stem)) ? stem : stem.replace(/^ses_/, "");
  const id = SESSION_FILE.test(path) ? ownId : basename(dirname(path));
  const info = namesIn(join(root, "session"))
    .flatMap((project) =>
      [`${id}.json`, `ses_${id}.json`].map((name) => join(root, "session", project, name)),
    )
    .find((candidate) => existsSync(candidate));
  return { root, id, messages: join(root, "message", id), info };
}

function readMessage(path: string, root: string, file: FileContext): Message[] {
  const data = readObject(path, file);
  if (!data) return [];
  const id = asString(data.id) ?? basename(path, ".json");
  // The id comes from the file, so it may name only a folder that is directly under part/.
  const parts = filesIn(join(root, "part", id.replace(/[\\/.]/g, "_")))
    .map((part) => readObject(part, file))
    .filter(isObject);
  const { created } = asObject(data.time);
  return [{ id, role: data.role, created: typeof created === "number" ? created : 0, data, parts }];
}

const isStored = (path: string): boolean =>
  (MESSAGE_FILE.test(path) || SESSION_FILE.test(path)) && existsSync(resolve(path, "../../../message"));

export const storageTree: StoreReader = {
  claims: (path) => isStored(resolve(path)),

  async read(path, file) {
    const { root, id, messages: folder, info } = locate(resolve(path));
    const { parentID, directory, time, revert, permission } = (info && readObject(info, file)) || {};
    if (parentID) {
      file.exclude("subagent run");
      return true;
    }
    const messages = filesIn(folder).flatMap((message) => readMessage(message, root, file));
    messages.sort((a, b) => a.created - b.created || byCodePoint(a.id, b.id));
    emitSession({ id, directory, created: asObject(time).created, revert, permission }, messages, file);
    return true;
  },

  // A message is written again when its last part is complete.
  companions(path) {
    if (!isStored(path)) return [];
    const { messages, info } = locate(path);
    return [...filesIn(messages), ...(info ? [info] : [])];
  },
};
