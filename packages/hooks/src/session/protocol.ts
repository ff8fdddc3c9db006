import { parseObject } from "../files.ts";
import type { Environment } from "../home.ts";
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
  return {
    // Cursor names a transcript after the conversation.
    session_id: firstText(input.conversation_id, input.session_id),
    transcript_path: firstText(input.transcript_path),
    cwd: firstText(roots[0], input.cwd, projectFolder(tool, env)),
    source: firstText(input.source) ?? "startup",
    borrowed: tool === "claude-code" && isFromCursor,
  };
}

export const canShowNotice = (tool: Tool): boolean => tool !== "cursor";

/** The tool's one JSON object, or an empty string. `notice` is for the person, and the model does not see it. */
export function startOutput(tool: Tool, briefing: string, notice: string | undefined): string {
  const context = wholeLinesWithin(briefing, MAX_CONTEXT_BYTES);
  if (tool === "cursor") return context && JSON.stringify({ additional_context: context });
  if (!context && !notice) return "";
  return JSON.stringify({
    hookSpecificOutput: context ? { hookEventName: "SessionStart", additionalContext: context } : undefined,
    systemMessage: notice,
  });
}

// Codex sets no such variable, so there it could only be left over from another tool's session.
function projectFolder(tool: Tool, env: Environment): string | undefined {
  if (tool === "codex") return undefined;
  return env[
    { "claude-code": "CLAUDE_PROJECT_DIR", gemini: "GEMINI_PROJECT_DIR", cursor: "CURSOR_PROJECT_DIR" }[tool]
  ];
}

function firstText(...values: unknown[]): string | undefined {
  return values.find(
    (value): value is string => typeof value === "string" && value !== "" && value.length < 4096,
  );
}

function wholeLinesWithin(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const start = Buffer.from(text).toString("utf8", 0, bytes);
  return start.slice(0, Math.max(0, start.lastIndexOf("\n")));
}
