import { join, resolve } from "node:path";
import { copilotHome, type Environment, userHome } from "../home.ts";
import type { HookEvent, Tool } from "../tool.ts";
import { commandWords, shellCommand } from "./command.ts";
import type { SettingsFormat } from "./format.ts";
import { type HookLists, installedCommands, withHooks, withoutHooks } from "./merge.ts";
import { opencodePlugin } from "./opencode-plugin.ts";

/** Where one tool keeps its hooks, and how it writes them. */
export interface Agent {
  title: string;
  folder(env: Environment): string;
  /** The settings file, by its path within the agent's folder. */
  file: string;
  format: SettingsFormat;
}

const CLAUDE_EVENTS = { start: "SessionStart", prompt: "UserPromptSubmit", end: "SessionEnd" };
const TIMEOUT_SECONDS = 10;
const CODEX_END_TIMEOUT_SECONDS = 3;

export const HOOK_LISTS = {
  "claude-code": {
    events: CLAUDE_EVENTS,
    entry: (command) => ({ hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS }] }),
  },
  codex: {
    events: CLAUDE_EVENTS,
    entry: (command, event) => ({
      hooks: [
        { type: "command", command, timeout: event === "end" ? CODEX_END_TIMEOUT_SECONDS : TIMEOUT_SECONDS },
      ],
    }),
    trustsByPosition: true,
  },
  gemini: {
    events: { ...CLAUDE_EVENTS, prompt: "BeforeAgent" },
    // Gemini CLI counts in milliseconds.
    entry: (command, event) => ({
      hooks: [{ name: `pcse-${event}`, type: "command", command, timeout: TIMEOUT_SECONDS * 1000 }],
    }),
  },
  // Cursor's hook before a prompt can only block it, and gives the model nothing.
  cursor: {
    events: { start: "sessionStart", end: "sessionEnd" },
    entry: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
    version: 1,
  },
  copilot: {
    events: { start: "sessionStart", prompt: "userPromptSubmitted", end: "sessionEnd" },
    entry: (command) => ({ type: "command", command, timeoutSec: TIMEOUT_SECONDS }),
    version: 1,
  },
} satisfies Partial<Record<Tool, HookLists>>;

export const AGENTS: Record<Tool, Agent> = {
  "claude-code": {
    title: "Claude Code",
    folder: (env) => resolve(env.CLAUDE_CONFIG_DIR || join(userHome(env), ".claude")),
    file: "settings.json",
    format: jsonFormat(HOOK_LISTS["claude-code"]),
  },
  codex: {
    title: "Codex",
    folder: (env) => resolve(env.CODEX_HOME || join(userHome(env), ".codex")),
    file: "hooks.json",
    format: jsonFormat(HOOK_LISTS.codex),
  },
  gemini: {
    title: "Gemini CLI",
    folder: (env) => resolve(env.GEMINI_CLI_HOME || userHome(env), ".gemini"),
    file: "settings.json",
    format: jsonFormat(HOOK_LISTS.gemini),
  },
  cursor: {
    title: "Cursor",
    folder: (env) => resolve(userHome(env), ".cursor"),
    file: "hooks.json",
    format: jsonFormat(HOOK_LISTS.cursor),
  },
  opencode: {
    title: "opencode",
    folder: (env) => resolve(env.XDG_CONFIG_HOME || join(userHome(env), ".config"), "opencode"),
    file: "plugins/pcse.js",
    format: opencodePlugin,
  },
  copilot: {
    title: "Copilot CLI",
    folder: copilotHome,
    file: "hooks/pcse.json",
    format: jsonFormat(HOOK_LISTS.copilot),
  },
};

export const settingsPath = (tool: Tool, env: Environment): string =>
  join(AGENTS[tool].folder(env), AGENTS[tool].file);

function jsonFormat(lists: HookLists): SettingsFormat {
  return {
    events: Object.keys(lists.events) as HookEvent[],
    add: (text, commands) => withHooks(text, lists, mapValues(commands, shellCommand)),
    remove: (text, notes) => withoutHooks(text, lists, notes),
    installed: (text) => mapValues(installedCommands(text, lists), commandWords),
  };
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
