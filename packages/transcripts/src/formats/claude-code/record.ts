import { isObject } from "@pcse/util";
import { asList, asObject, asString, asTime, type JsonObject } from "../../json.ts";

export type Sender = "person" | "sdk" | "print";

export interface Stamp {
  id?: string | undefined;
  at?: string | undefined;
  sender?: Sender | undefined;
}

/** The desktop and editor apps drive Claude Code through its SDK, with a person at the keys. */
const APP_ENTRYPOINT = /^claude-(?:desktop|vscode)/;

export const stampOf = (record: JsonObject): Stamp => ({
  id: asString(record.uuid),
  at: asTime(record.timestamp),
  sender: senderOf(record),
});

export const blocksOf = (content: unknown, type: string): JsonObject[] =>
  asList(content).filter((block): block is JsonObject => isObject(block) && block.type === type);

export function textsOf(content: unknown): string[] {
  if (typeof content === "string") return [content];
  const texts: string[] = [];
  for (const { text } of blocksOf(content, "text")) if (typeof text === "string") texts.push(text);
  return texts;
}

/** Newer records state where they came from. */
export const isFromPerson = (record: JsonObject): boolean =>
  (asObject(record.origin).kind ?? "human") === "human" &&
  record.promptSource !== "system" &&
  !record.scheduledTaskId;

export const isTypedIntoQueue = (item: JsonObject): boolean =>
  isFromPerson(item) && item.isMeta !== true && (item.commandMode ?? "prompt") === "prompt";

/** Who sent the prompt: `print` is `claude -p`, and `sdk` is a program, which may be an editor with a person in it. */
export function senderOf(record: JsonObject): Sender {
  const entrypoint = asString(record.entrypoint) ?? "";
  if (asObject(record.origin).kind === "human" || APP_ENTRYPOINT.test(entrypoint)) return "person";
  if (entrypoint === "sdk-cli" || entrypoint.includes("github-action")) return "print";
  return entrypoint.startsWith("sdk-") || record.promptSource === "sdk" ? "sdk" : "person";
}
