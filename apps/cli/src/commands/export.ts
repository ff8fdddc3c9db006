import { LOCAL_USER, stateFileText } from "@pcse/core";
import type { Command } from "commander";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { color, escapeControls, print, printJson, printNote } from "../terminal.ts";
import { counted } from "../wording.ts";
import { writeState } from "../write-file.ts";

export default defineCommand("export", "Write your scores, style and rules to one portable file", [
  "pcse export me.pcse.json",
  "pcse export - | ssh laptop pcse import --trust -",
])
  .usage("[options] <file>")
  .argument("[file]", "the state file to write, or - for standard output")
  .option("--out <file>", "another way to name the file")
  .option("--quotes", "also include your quoted words, and the proposals")
  .addOption(configOption())
  .option("--json", "print the summary as JSON")
  .action(
    (given: string | undefined, flags: StoreFlags & { quotes?: boolean; out?: string }, command: Command) => {
      const file =
        given ?? flags.out ?? command.error("error: name the file to write, or - for standard output");
      if ((flags.out ?? file) !== file) command.error("error: give a file or --out, not both");
      return withPcse(flags, async (pcse) => {
        const state = await pcse.exportState(LOCAL_USER, { quotes: flags.quotes });
        if (file === "-") return print(escapeControls(stateFileText(state)));
        await writeState(file, state);

        const sessions = Math.max(0, ...Object.values(state.dimensions).map((each) => each.sessions.length));
        const rules = state.rules?.length ?? 0;
        if (flags.json)
          return printJson({ file, sessions, rules, quotes: flags.quotes === true, digest: state.digest });
        print(
          `Wrote ${file}: the scores of ${counted(sessions, "session")}, and ${counted(rules, "active item")}.`,
        );
        print(
          color.dim(
            flags.quotes
              ? "It holds your quoted words and the proposals."
              : "It holds no quote and no proposal.",
          ),
        );
        if (sessions + rules === 0) printNote('The store is empty. "pcse scan" fills it.');
        else print(color.dim(`On another machine of yours: pcse import --trust ${file}`));
      });
    },
  );
