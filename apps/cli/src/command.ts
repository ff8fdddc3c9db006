import { Command } from "commander";

/** Commands by name. Each is loaded only when it is run, or listed in the help. */
export type CommandTable = Record<string, () => Promise<{ default: Command }>>;

/** A command with its one-line summary, and the examples that end its help. */
export function defineCommand(name: string, summary: string, examples: [string, ...string[]]): Command {
  return new Command(name)
    .description(summary)
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
