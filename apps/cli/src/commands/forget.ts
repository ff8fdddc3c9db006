import { text as readAll } from "node:stream/consumers";
import { type Forgetting, LOCAL_USER } from "@pcse/core";
import type { Command } from "commander";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { color, print, printJson } from "../terminal.ts";
import { counted } from "../wording.ts";

export default defineCommand("forget", "Erase a session, or every quote that holds a text, for good", [
  "pcse forget --session 9d3c41aa",
  'pcse forget --text "Project Falcon"',
  "pbpaste | pcse forget --text -",
])
  .option("--session <id>", 'a session\'s id, as in "pcse rules show"; its first eight characters will do')
  .option(
    "--text <text>",
    "any part of a quote, or - to read it from standard input and keep it out of your shell's history",
  )
  .allowExcessArguments()
  .addOption(configOption())
  .option("--json", "print JSON")
  .action(async (flags: StoreFlags & Forgetting, command: Command) => {
    if (command.args.length > 0 || (flags.session === undefined && flags.text === undefined))
      command.error(
        'error: give --session ID, or --text with its words in quotes. For an item, use "pcse rules forget" and its id.',
      );
    const text = flags.text === "-" ? await readAll(process.stdin) : flags.text;
    const result = await withPcse(flags, (pcse) => pcse.forget(LOCAL_USER, { session: flags.session, text }));
    if (flags.json) return printJson(result);

    const { sessions_erased, quotes_erased, withdrawn } = result;
    const sessions = sessions_erased > 0 ? `${counted(sessions_erased, "session")} and ` : "";
    if (sessions_erased + quotes_erased > 0) print(`Erased ${sessions}${counted(quotes_erased, "quote")}.`);
    else print("Nothing stored holds it.");
    if (withdrawn.length > 0)
      print(
        `It was in the wording of ${counted(withdrawn.length, "accepted item")}, now withdrawn: ${withdrawn.join(", ")}`,
      );
    print(
      color.dim("No scan or import stores it again. Your transcripts and earlier exports are untouched."),
    );
  });
