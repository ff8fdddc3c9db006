import { existsSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { messageOf } from "@pcse/util";
import { readIfPresent } from "../files.ts";
import { type Environment, pcseHome } from "../home.ts";
import { readStamp } from "../session/stamps.ts";
import type { Tool } from "../tool.ts";
import { AGENTS, HOOK_EVENTS } from "./agents.ts";
import { commandWords } from "./command.ts";
import { naming } from "./install.ts";
import { nodeAt, parseJson } from "./json-text.ts";
import { installedCommands } from "./merge.ts";
import { openTextFile } from "./text-file.ts";

export interface ToolStatus {
  tool: Tool;
  title: string;
  settings_path: string;
  /** The tool's own folder exists. */
  found: boolean;
  installed: boolean;
  /** When each hook last fired, in ISO 8601. */
  last_start: string | null;
  last_end: string | null;
  /** What keeps the hooks from working, and what to do about it. */
  problems: string[];
}

export function inspectTool(tool: Tool, env: Environment = process.env): ToolStatus {
  const path = AGENTS[tool].settingsPath(env);
  const lastFired = (event: "start" | "end"): string | null => {
    const time = readStamp(pcseHome(env), `${tool}.${event}`);
    return time === undefined ? null : new Date(time).toISOString();
  };
  return {
    tool,
    title: AGENTS[tool].title,
    settings_path: path,
    found: existsSync(dirname(path)),
    last_start: lastFired("start"),
    last_end: lastFired("end"),
    ...inspectSettings(tool, path, pcseHome(env)),
  };
}

function inspectSettings(tool: Tool, path: string, home: string): Pick<ToolStatus, "installed" | "problems"> {
  try {
    const text = openTextFile(path).text ?? "";
    const commands = naming(path, () => installedCommands(text, AGENTS[tool]));
    if (!commands.start && !commands.end) return { installed: false, problems: [] };
    const faults = HOOK_EVENTS.flatMap((event) => {
      const command = commands[event];
      return command === undefined
        ? [`The ${event} hook is missing.`]
        : faultsOf(commandWords(command), home);
    });
    const problems = [...new Set(faults)].map((fault) => `${fault} Run "pcse install ${tool}" again.`);
    return { installed: true, problems: [...problems, ...switchedOff(tool, path, text)] };
  } catch (error) {
    return { installed: false, problems: [messageOf(error)] };
  }
}

function faultsOf(words: string[], home: string): string[] {
  const gone = words.slice(0, words.indexOf("hook")).filter((word) => isAbsolute(word) && !existsSync(word));
  const faults = gone.map((path) => `The hooks run ${path}, which is gone.`);
  const theirHome = words.includes("--home") ? words[words.indexOf("--home") + 1] : undefined;
  if (theirHome && theirHome !== home)
    faults.push(`The hooks use ${theirHome}, but this shell uses ${home}.`);
  return faults;
}

function switchedOff(tool: Tool, path: string, text: string): string[] {
  if (tool === "claude-code" && nodeAt(parseJson(text), ["disableAllHooks"])?.value === true) {
    return [`"disableAllHooks" in ${path} switches the hooks off.`];
  }
  const config = join(dirname(path), "config.toml");
  if (tool === "codex" && disablesCodexHooks(readIfPresent(config) ?? "")) {
    return [`"hooks = false" in ${config} switches the hooks off.`];
  }
  return [];
}

function disablesCodexHooks(toml: string): boolean {
  const features = toml.split(/^\[/m).find((table) => table.startsWith("features]"));
  return /^[ \t]*hooks[ \t]*=[ \t]*false/m.test(features ?? "");
}
