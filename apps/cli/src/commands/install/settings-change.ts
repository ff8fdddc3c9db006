import { createInterface } from "node:readline";
import { type SettingsChange, TOOLS } from "@pcse/hooks";
import { stripControls } from "@pcse/text";
import { redact } from "@pcse/text/redact";
import { PcseError } from "@pcse/types";
import { Argument, type Command } from "commander";
import { structuredPatch } from "diff";
import { defineCommand } from "../../command.ts";
import { color } from "../../terminal.ts";

export interface ChangeFlags {
  yes?: boolean;
  json?: boolean;
}

/** A command that edits one tool's settings. */
export function defineChangeCommand(...definition: Parameters<typeof defineCommand>): Command {
  return defineCommand(...definition)
    .addArgument(new Argument("<tool>", "the coding agent").choices(TOOLS))
    .configureOutput({
      outputError: (message, write) =>
        write(message.replace("required argument 'tool'", `$&. Name one of ${TOOLS.join(", ")}.`)),
    })
    .option("-y, --yes", "do not ask")
    .option("--json", "print the result as JSON");
}

/** The change as a diff, with what to know before agreeing. Settings can hold keys, so the lines are redacted. */
export async function showChange({ path, before, after, warnings }: SettingsChange): Promise<string> {
  const { hunks } = structuredPatch(path, path, before ?? "", after ?? "", "", "", { context: 1 });
  const lines = hunks.flatMap((hunk, index) => [...(index > 0 ? ["  …"] : []), ...hunk.lines]);
  const safe = await redact(stripControls(lines.filter((line) => !line.startsWith("\\")).join("\n")));
  const paint = (line: string): string =>
    line.startsWith("+") ? color.green(line) : line.startsWith("-") ? color.red(line) : color.dim(line);
  const cautions = await Promise.all(
    warnings.map(async (text) => `${color.yellow("warning:")} ${await redact(stripControls(text))}`),
  );
  const verb = before === undefined ? "Create" : after === undefined ? "Remove" : "Change";
  return [color.bold(`${verb} ${path}:`), ...safe.split("\n").map(paint), ...cautions].join("\n");
}

export async function confirm(question: string): Promise<boolean> {
  process.stderr.write(`${question} [y/N] `);
  const lines = createInterface({ input: process.stdin, terminal: false });
  const { value: answer } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY || answer === undefined) process.stderr.write("\n");
  if (answer === undefined) {
    throw new PcseError(
      "invalid_input",
      "No answer came, so the settings were not changed. Pass --yes to go ahead.",
    );
  }
  return /^y(es)?$/i.test(answer.trim());
}
