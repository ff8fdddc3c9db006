import { join } from "node:path";
import { appendLine, parseObject, readIfPresent } from "../files.ts";
import type { Tool } from "../tool.ts";
import type { HookInput } from "./protocol.ts";

const VERSION = 1;
/** Their transcripts do not name the session's folder, and it cannot always be worked out from their path. */
const TOOLS_WITHOUT_FOLDERS: readonly Tool[] = ["gemini", "cursor"];

export const foldersPath = (home: string): string => join(home, "folders.jsonl");

export function recordFolder(
  home: string,
  tool: Tool,
  { session_id, transcript_path, cwd }: HookInput,
): void {
  if (cwd === undefined || !TOOLS_WITHOUT_FOLDERS.includes(tool)) return;
  appendLine(foldersPath(home), JSON.stringify({ version: VERSION, session_id, transcript_path, cwd }));
}

/** The folder that a hook first saw each such session in, by the session's id and by its transcript's path. */
export function readFolders(home: string): Map<string, string> {
  const folders = new Map<string, string>();
  for (const line of (readIfPresent(foldersPath(home)) ?? "").split("\n").reverse()) {
    const { version, session_id, transcript_path, cwd } = parseObject(line) ?? {};
    if (version !== VERSION || typeof cwd !== "string") continue;
    for (const key of [session_id, transcript_path]) if (typeof key === "string") folders.set(key, cwd);
  }
  return folders;
}
