import { join, resolve } from "node:path";
import { type Environment, userHome } from "../home.ts";
import type { Tool } from "../tool.ts";

export const HOOK_EVENTS = ["start", "end"] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

/** Where one tool keeps its hooks, and how it writes them. */
export interface Agent {
  title: string;
  settingsPath(env: Environment): string;
  /** The tool's own name for each event. */
  events: Record<HookEvent, string>;
  /** What goes into that event's list. With no matcher, it also runs after a compaction. */
  entry(command: string, event: HookEvent): object;
  /** A `version` that the file must declare. */
  version?: number;
}

const SESSION_EVENTS = { start: "SessionStart", end: "SessionEnd" };
const TIMEOUT_SECONDS = 10;
const CODEX_END_TIMEOUT_SECONDS = 3;

export const AGENTS: Record<Tool, Agent> = {
  "claude-code": {
    title: "Claude Code",
    settingsPath: (env) => resolve(env.CLAUDE_CONFIG_DIR || join(userHome(env), ".claude"), "settings.json"),
    events: SESSION_EVENTS,
    entry: (command) => ({ hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS }] }),
  },
  codex: {
    title: "Codex",
    settingsPath: (env) => resolve(env.CODEX_HOME || join(userHome(env), ".codex"), "hooks.json"),
    events: SESSION_EVENTS,
    entry: (command, event) => ({
      hooks: [
        { type: "command", command, timeout: event === "end" ? CODEX_END_TIMEOUT_SECONDS : TIMEOUT_SECONDS },
      ],
    }),
  },
  gemini: {
    title: "Gemini CLI",
    settingsPath: (env) => resolve(env.GEMINI_CLI_HOME || userHome(env), ".gemini", "settings.json"),
    events: SESSION_EVENTS,
    // Gemini CLI counts in milliseconds.
    entry: (command, event) => ({
      hooks: [{ name: `pcse-${event}`, type: "command", command, timeout: TIMEOUT_SECONDS * 1000 }],
    }),
  },
  cursor: {
    title: "Cursor",
    settingsPath: (env) => resolve(userHome(env), ".cursor", "hooks.json"),
    events: { start: "sessionStart", end: "sessionEnd" },
    entry: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
    version: 1,
  },
};
