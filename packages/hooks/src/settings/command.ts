import { type Environment, pcseHome, userHome } from "../home.ts";
import type { HookEvent, Tool } from "../tool.ts";

const SAFE_IN_A_SHELL = /^[\w@+=:,./-]+$/;
const OUR_ARGUMENTS = /\shook (?:start|prompt|end) --tool [a-z-]+(?:\s|$)/;
const SHELL_WORD = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/g;
const QUOTED_PART = /'([^']*)'|"([^"]*)"|\\(.)/g;

/** The command of one hook. `program` starts pcse, such as Node's path and the script's. */
export function hookWords(
  program: readonly string[],
  event: HookEvent,
  tool: Tool,
  env: Environment,
): string[] {
  // A tool may be started without the shell's variables, or may strip them, so the folder travels as a flag.
  const defaultHome = pcseHome({ HOME: userHome(env), USERPROFILE: userHome(env) });
  const home = pcseHome(env) === defaultHome ? [] : ["--home", pcseHome(env)];
  return [...program, "hook", event, "--tool", tool, ...home];
}

export const shellCommand = (words: readonly string[]): string => words.map(quote).join(" ");

/** Also true of a command that another copy of pcse installed, or that the person wrote by hand. */
export function isHookCommand(command: unknown): command is string {
  return typeof command === "string" && command.includes("pcse") && OUR_ARGUMENTS.test(command);
}

/** Undoes the quoting of `shellCommand`. */
export function commandWords(command: string): string[] {
  return (command.match(SHELL_WORD) ?? []).map((word) => word.replace(QUOTED_PART, "$1$2$3"));
}

function quote(word: string): string {
  if (SAFE_IN_A_SHELL.test(word)) return word;
  // Git Bash, cmd and PowerShell agree only on double quotes and forward slashes.
  if (process.platform === "win32") return `"${word.replaceAll("\\", "/")}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
