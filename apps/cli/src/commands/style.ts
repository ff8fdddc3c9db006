import { portraitOf, readConfig } from "@pcse/core";
import { defineCommand } from "../command.ts";
import { analyzeHistory, type HistoryFlags, withHistoryOptions } from "../input/history-input.ts";
import { PATHS_HELP } from "../input/layer-input.ts";
import { configOption } from "../input/with-pcse.ts";
import { skippedLine } from "../reading.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { styleScreen } from "./style/screen.ts";

export default withHistoryOptions(
  defineCommand("style", "Show how you work with an assistant, and the shorthand that you share", [
    "pcse style",
    "pcse style ~/.codex/sessions --since 90d --json",
    "pcse style me.pcse.json",
  ]),
)
  .argument("[paths...]", `${PATHS_HELP} (default: your tools' own folders)`)
  .addOption(configOption())
  .option("--json", "print the traits, the embedding and the hash as JSON")
  .action(async (paths: string[], flags: HistoryFlags & { json?: boolean }) => {
    const history = await analyzeHistory("style", paths, flags, {
      scorers: [],
      config: await readConfig(flags.config),
    });
    const skipped = skippedLine(history.intake);
    if (skipped) printNote(skipped);
    const portrait = portraitOf(history);
    if (flags.json) printJson(portrait);
    else print(styleScreen(portrait));
  });
