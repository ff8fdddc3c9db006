// `pcse hook start`, `prompt` and `end`. They run before commander or the store is loaded, and exit 0 whatever happens:
// to every tool, 2 means "block".
import { resolve } from "node:path";
import { chooseReminders } from "@pcse/compiler/reminders/internal";
import {
  answerPrompt,
  type HookInput,
  isHookEvent,
  isTool,
  isWholeInput,
  logHook,
  pcseHome,
  preparedName,
  readHookInput,
  recordFolder,
  startSession,
  TOOLS,
  type Tool,
  writeStamp,
} from "@pcse/hooks/internal";
import { REMINDER_HEADING as heading } from "@pcse/text";
import { projectOf } from "@pcse/transcripts/project";
import { startScan } from "./start-scan.ts";
import { readPayload, writeOutput } from "./stdio.ts";

/** Counted from the start of the process. The strictest limit is Codex's three seconds. */
const END_DEADLINE_MS = 2300;
/** Claude Code gives a plugin's end hook a second and a half, whatever it asks for. */
const PLUGIN_END_DEADLINE_MS = 900;

/** The help, and the scan that a hook starts, are ordinary commands. */
export function isHookCall([command, ...rest]: string[]): boolean {
  return (
    command === "hook" && rest[0] !== "scan" && !rest.some((word) => ["-h", "--help", "help"].includes(word))
  );
}

export async function runHook([event, ...flags]: string[]): Promise<never> {
  let home: string | undefined;
  const giveUp = (error: unknown): never => {
    const message = error instanceof Error ? error.message : String(error);
    if (home) logHook(home, `error: ${event ?? "hook"}: ${message}`);
    process.stderr.write(`pcse hook: ${message}\n`);
    process.exit(0);
  };
  process.on("uncaughtException", giveUp);
  try {
    // The session is one that `pcse reflect` started. Its input is still taken, or the tool would meet a closed pipe.
    if (process.env.PCSE_REFLECTING === "1")
      return await readPayload(isWholeInput).then(() => process.exit(0));
    home = resolve(flagValue("--home", flags) || pcseHome());
    const tool = flagValue("--tool", flags);
    if (!isHookEvent(event) || !isTool(tool)) {
      throw new Error(`usage: pcse hook start|prompt|end --tool ${TOOLS.join("|")} [--home DIR]`);
    }
    const input = readHookInput(tool, await readPayload(isWholeInput), process.env);
    if (event === "prompt") prompt(home, tool, input);
    else if (input.borrowed) logHook(home, `${event} ${tool}: run by Cursor, and left to Cursor's own hooks`);
    else if (event === "start") start(home, tool, input);
    else await end(home, tool, input, flags.includes("--plugin") ? PLUGIN_END_DEADLINE_MS : END_DEADLINE_MS);
  } catch (error) {
    giveUp(error);
  }
  process.exit(0);
}

const projectIn =
  (home: string) =>
  (cwd: string): string =>
    preparedName(home, projectOf(cwd));

function start(home: string, tool: Tool, input: HookInput): void {
  const { output, needsRefresh } = startSession({
    home,
    tool,
    input,
    projectOf: projectIn(home),
    heading,
    now: Date.now(),
  });
  if (output) writeOutput(`${output}\n`);
  if (needsRefresh) startScan(home, undefined);
}

function prompt(home: string, tool: Tool, input: HookInput): void {
  if (input.borrowed) return;
  const output = answerPrompt({
    home,
    tool,
    input,
    projectOf: projectIn(home),
    heading,
    choose: chooseReminders,
    now: Date.now(),
  });
  if (output) writeOutput(`${output}\n`);
}

/** Waits for the scan where it can, so that a session started straight afterwards gets the new briefing. */
async function end(home: string, tool: Tool, input: HookInput, deadline: number): Promise<void> {
  writeStamp(home, `${tool}.end`, Date.now());
  recordFolder(home, tool, input);
  const scan = startScan(home, input.transcript_path);
  const outcome = await new Promise((done) => {
    scan.on("exit", (code, signal) =>
      done(code === 0 ? "the scan has ended" : `the scan stopped (${signal ?? code})`),
    );
    setTimeout(done, deadline - process.uptime() * 1000, "the scan goes on in the background");
  });
  logHook(home, `end ${tool}: ${outcome}`);
}

function flagValue(flag: string, words: string[]): string | undefined {
  const joined = words.find((word) => word.startsWith(`${flag}=`));
  return words.includes(flag) ? words[words.indexOf(flag) + 1] : joined?.slice(flag.length + 1);
}
