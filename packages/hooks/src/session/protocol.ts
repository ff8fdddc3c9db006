import { join } from "node:path";
import { parseObject } from "../files.ts";
import { copilotHome, type Environment } from "../home.ts";
import type { Tool } from "../tool.ts";

/** Claude Code and Codex give the model only a part of anything longer than 10,000. */
const MAX_CONTEXT_BYTES = 9500;

/** What a tool tells a hook, in the same words for every tool. */
export interface HookInput {
  session_id?: string;
  transcript_path?: string;
  cwd?: string;
  /** Why the session starts: `startup`, `clear`, `resume`, `compact` or `fork`. */
  source: string;
  /** What the person has just sent, for the prompt hook. It is never written anywhere. */
  prompt: string;
  /** An agent that the session started. Its context is not the session's, and its prompts are not the person's. */
  isSubagent: boolean;
  /** Cursor also runs the hooks in Claude Code's settings. Those leave its sessions to its own hooks. */
  borrowed: boolean;
}

/** Input that is missing or damaged gives what the environment knows. */
export function readHookInput(tool: Tool, json: string, env: Environment): HookInput {
  const input = parseObject(json) ?? {};
  const roots = Array.isArray(input.workspace_roots) ? input.workspace_roots : [];
  const isFromCursor =
    ["cursor_version", "conversation_id", "workspace_roots"].some((key) => key in input) ||
    Boolean(env.CURSOR_VERSION && env.CURSOR_PROJECT_DIR);
  // Cursor names a transcript after the conversation.
  const session_id = firstText(input.conversation_id, input.session_id, input.sessionId);
  const source = firstText(input.source) ?? "startup";
  return {
    session_id,
    transcript_path: firstText(
      input.transcript_path,
      tool === "copilot" && copilotTranscript(session_id, env),
    ),
    cwd: firstText(roots[0], input.cwd, env[PROJECT_VARIABLES[tool] ?? ""]),
    source: source === "new" ? "startup" : source,
    prompt: typeof input.prompt === "string" ? input.prompt : "",
    isSubagent: firstText(input.agent_id) !== undefined,
    borrowed: tool === "claude-code" && isFromCursor,
  };
}

export const canShowNotice = (tool: Tool): boolean => ["claude-code", "codex", "gemini"].includes(tool);

/** The tool's one JSON object, or an empty string. `notice` is for the person, and the model does not see it. */
export function hookOutput(tool: Tool, event: "start" | "prompt", text: string, notice?: string): string {
  const context = withinLimit(text);
  if (tool === "cursor") return context && JSON.stringify({ additional_context: context });
  if (tool === "copilot" || tool === "opencode")
    return context && JSON.stringify({ additionalContext: context });
  if (!context && !notice) return "";
  const promptEvent = tool === "gemini" ? "BeforeAgent" : "UserPromptSubmit";
  const hookEventName = event === "start" ? "SessionStart" : promptEvent;
  return JSON.stringify({
    hookSpecificOutput: context ? { hookEventName, additionalContext: context } : undefined,
    systemMessage: notice,
  });
}

// A tool that sets no such variable could only have one left over from another tool's session.
const PROJECT_VARIABLES: Partial<Record<Tool, string>> = {
  "claude-code": "CLAUDE_PROJECT_DIR",
  gemini: "GEMINI_PROJECT_DIR",
  cursor: "CURSOR_PROJECT_DIR",
};

/** Copilot CLI tells its hooks only the session's id. */
function copilotTranscript(sessionId: string | undefined, env: Environment): string | undefined {
  if (sessionId === undefined || !/^[\w-]+$/.test(sessionId)) return undefined;
  return join(copilotHome(env), "session-state", sessionId, "events.jsonl");
}

function firstText(...values: unknown[]): string | undefined {
  return values.find(
    (value): value is string => typeof value === "string" && value !== "" && value.length < 4096,
  );
}

/** As much of a text as every tool passes on to the model. */
export function withinLimit(text: string): string {
  if (Buffer.byteLength(text) <= MAX_CONTEXT_BYTES) return text;
  const start = Buffer.from(text).toString("utf8", 0, MAX_CONTEXT_BYTES);
  return start.slice(0, Math.max(0, start.lastIndexOf("\n")));
}

/** Whether all of a hook's input has arrived. */
export const isWholeInput = (text: string): boolean =>
  text.trimEnd().endsWith("}") && parseObject(text) !== undefined;
