// Since VS Code 1.109, a chat is a snapshot followed by the changes that were made to it.
import { isObject } from "@pcse/util";
import { asList, asObject, type JsonObject } from "../../json.ts";

const KINDS = { snapshot: 0, set: 1, append: 2, remove: 3 };

export function isChange({ kind, k: path, v: value }: JsonObject): boolean {
  if (kind === KINDS.snapshot) return "requests" in asObject(value);
  return (kind === KINDS.set || kind === KINDS.append || kind === KINDS.remove) && Array.isArray(path);
}

/** Whether a key may be written. A list may only grow by one, so that a wild index cannot make it huge. */
const fits = (owner: unknown, key: unknown): boolean =>
  Array.isArray(owner)
    ? typeof key === "number" && Number.isInteger(key) && key >= 0 && key <= owner.length
    : isObject(owner) && typeof key === "string" && key !== "__proto__";

const childOf = (owner: unknown, key: unknown): unknown =>
  fits(owner, key) && Object.hasOwn(owner as object, key as string)
    ? (owner as JsonObject)[key as string]
    : undefined;

/** The chat after one change, which is made in place. A change to something that is not there does nothing. */
export function changed(chat: JsonObject, { kind, k, v: value, i: keptLength }: JsonObject): JsonObject {
  if (kind === KINDS.snapshot) return asObject(value);
  const path = asList(k);
  const key = path.at(-1);
  const owner = path.slice(0, -1).reduce(childOf, chat);
  if (!fits(owner, key)) return chat;
  let next = kind === KINDS.set ? value : undefined;
  if (kind === KINDS.append) {
    const list = asList(childOf(owner, key));
    if (typeof keptLength === "number") list.splice(keptLength);
    for (const item of asList(value)) list.push(item);
    next = list;
  }
  (owner as JsonObject)[key as string] = next;
  return chat;
}
