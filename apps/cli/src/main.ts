import { existsSync } from "node:fs";
import { PcseError } from "@pcse/types";
import { messageOf } from "@pcse/util";
import { type Command, CommanderError } from "commander";
import { defineCommand } from "./command.ts";
import { COMMAND_GROUPS } from "./commands/index.ts";
import { printError, watchOutput } from "./terminal.ts";

declare const PCSE_VERSION: string;

const GRACE_MS = 1000;
const RULES_VERBS = ["accept", "reject", "edit", "add", "show"];

export async function main(args: string[]): Promise<void> {
  watchOutput();
  process.once("beforeExit", reportStall);
  const argv = meansRun(args[0]) ? ["run", ...args] : args;
  try {
    const [wanted = ""] = argv;
    const program = await buildProgram(wanted);
    if (RULES_VERBS.includes(wanted))
      program.error(`error: unknown command '${wanted}'. Did you mean "pcse rules ${wanted}"?`);
    await program.parseAsync(argv, { from: "user" });
  } catch (error) {
    process.exitCode = report(error) || process.exitCode;
  }
  process.off("beforeExit", reportStall);
  // A scorer may have left a timer or a socket open, and the command is over all the same.
  setTimeout(exitOnceFlushed, GRACE_MS).unref();
}

function exitOnceFlushed(): void {
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

/** Node ends quietly, with code 0, when all that is left is a promise that nothing can settle. */
function reportStall(): void {
  printError("The command never finished. If you gave --scorer, check that the scorer's promise resolves.");
  process.exitCode = 1;
}

const isCommand = (name: string): boolean =>
  Object.values(COMMAND_GROUPS).some((table) => Object.hasOwn(table, name));

/** `run` is the default, also before a flag or a path. A mistyped command is still an error. */
function meansRun(first: string | undefined): boolean {
  if (first === undefined) return true;
  if (isCommand(first) || ["help", "-h", "--help", "-V", "--version"].includes(first)) return false;
  return /^-|[./\\]/.test(first) || existsSync(first);
}

async function buildProgram(wanted: string): Promise<Command> {
  const program = defineCommand(
    "pcse",
    "Measures how you and your AI assistant work together, and briefs the next session.",
    ["pcse", "pcse run chatgpt-export.zip", "pcse install claude-code"],
  )
    .version(PCSE_VERSION)
    .configureHelp({ subcommandTerm: (command) => command.name() });

  for (const [heading, table] of Object.entries(COMMAND_GROUPS)) {
    program.commandsGroup(heading);
    for (const [name, load] of Object.entries(table)) {
      if (!isCommand(wanted) || name === wanted) program.addCommand((await load()).default);
    }
  }
  throwInsteadOfExiting(program, "pcse");
  return program;
}

function throwInsteadOfExiting(command: Command, path: string): void {
  command.exitOverride().showHelpAfterError(`Run "${path} --help" for the options and an example.`);
  for (const child of command.commands) throwInsteadOfExiting(child, `${path} ${child.name()}`);
}

/** Tells the person what went wrong, and gives the exit code. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isExpected = PcseError.is(error) || (error instanceof Error && "syscall" in error);
  if (process.env.PCSE_DEBUG) console.error(error);
  else if (isExpected) printError(messageOf(error));
  else
    printError(
      `${messageOf(error)}\nThis looks like a bug in pcse. Set PCSE_DEBUG=1 to see where it happened.`,
    );
  return 1;
}
