import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { messageOf } from "@pcse/util";
import { type Environment, pcseHome } from "../home.ts";
import { readStamp } from "../session/stamps.ts";
import type { HookEvent, Tool } from "../tool.ts";
import { AGENTS, settingsPath } from "./agents.ts";
import { codexProblems } from "./codex-trust.ts";
import type { HookWords } from "./format.ts";
import { naming } from "./install.ts";
import { type JsonPath, nodeAt, parseJson } from "./json-text.ts";
import { openTextFile } from "./text-file.ts";

export interface ToolStatus {
  tool: Tool;
  title: string;
  settings_path: string;
  /** The tool's own folder exists. */
  found: boolean;
  /** By `pcse install`, or as Claude Code's plugin. */
  installed: boolean;
  installed_by: ("settings" | "plugin")[];
  /** When each hook last fired, in ISO 8601. */
  last_start: string | null;
  last_prompt: string | null;
  last_end: string | null;
  /** What keeps the hooks from working, and what to do about it. */
  problems: string[];
  /** What would make hooks that do work more useful. */
  suggestions: string[];
}

type Findings = Pick<ToolStatus, "installed_by" | "problems" | "suggestions">;

export function inspectTool(tool: Tool, env: Environment = process.env): ToolStatus {
  const path = settingsPath(tool, env);
  const lastFired = (event: HookEvent): string | null => {
    const time = readStamp(pcseHome(env), `${tool}.${event}`);
    return time === undefined ? null : new Date(time).toISOString();
  };
  const findings = inspectSettings(tool, path, pcseHome(env));
  return {
    tool,
    title: AGENTS[tool].title,
    settings_path: path,
    found: existsSync(AGENTS[tool].folder(env)),
    last_start: lastFired("start"),
    last_prompt: lastFired("prompt"),
    last_end: lastFired("end"),
    installed: findings.installed_by.length > 0,
    ...findings,
  };
}

function inspectSettings(tool: Tool, path: string, home: string): Findings {
  const findings: Findings = { installed_by: [], problems: [], suggestions: [] };
  try {
    const text = openTextFile(path).text ?? "";
    const commands = naming(path, () => AGENTS[tool].format.installed(text));
    const hasPlugin = tool === "claude-code" && enablesPlugin(text);
    if (Object.keys(commands).length > 0) {
      findings.installed_by.push("settings");
      // The plugin runs whichever hooks the settings lack.
      const missing = hasPlugin ? [] : AGENTS[tool].format.events.filter((event) => !commands[event]);
      const faults = [
        ...missing.filter((event) => event !== "prompt").map((event) => `The ${event} hook is missing.`),
        ...faultsOf(commands, home),
      ];
      findings.problems.push(...faults.map((fault) => `${fault} Run "pcse install ${tool}" again.`));
      if (missing.includes("prompt")) findings.suggestions.push(offerOfPromptHook(tool));
    }
    if (hasPlugin) findings.installed_by.push("plugin");
    if (findings.installed_by.length > 0) findings.problems.push(...switchedOff(tool, path, text, home));
  } catch (error) {
    findings.problems.push(messageOf(error));
  }
  return findings;
}

function offerOfPromptHook(tool: Tool): string {
  const extra = tool === "gemini" ? ", and keeps the briefing through /clear, a resume and /compress" : "";
  return `Run "pcse install ${tool}" to add the prompt hook. It gives a rule when a prompt calls for it${extra}.`;
}

function faultsOf(commands: HookWords, home: string): Set<string> {
  const faults = new Set<string>();
  for (const words of Object.values(commands)) {
    for (const word of words.slice(0, words.indexOf("hook"))) {
      if (isAbsolute(word) && !existsSync(word)) faults.add(`The hooks run ${word}, which is gone.`);
    }
    const theirHome = words.includes("--home") ? words[words.indexOf("--home") + 1] : undefined;
    if (theirHome && theirHome !== home)
      faults.add(`The hooks use ${theirHome}, but this shell uses ${home}.`);
  }
  return faults;
}

/** A plugin is listed under its name and its marketplace's, as in `pcse@pcse`. */
function enablesPlugin(settings: string): boolean {
  return (nodeAt(parseJson(settings), ["enabledPlugins"])?.children ?? []).some(
    ({ children: [name, isOn] = [] }) => String(name?.value).startsWith("pcse@") && isOn?.value === true,
  );
}

function switchedOff(tool: Tool, path: string, text: string, home: string): string[] {
  if (tool === "codex") return codexProblems(path, text, (event) => readStamp(home, `codex.${event}`) ?? 0);
  const offWhen = (setting: JsonPath, value: boolean): string[] =>
    nodeAt(parseJson(text), setting)?.value === value
      ? [`"${setting.join(".")}" in ${path} switches the hooks off.`]
      : [];
  if (tool === "claude-code") return offWhen(["disableAllHooks"], true);
  return tool === "gemini" ? offWhen(["hooksConfig", "enabled"], false) : [];
}
