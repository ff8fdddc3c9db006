import {
  loadScorers,
  type NextStep,
  nextSteps,
  readConfig,
  repeatedItems,
  sharedTerms,
  standingOf,
  storedMemo,
  styleIn,
  summarize,
  toScores,
} from "@pcse/core";
import type { Series } from "@pcse/transcripts";
import { defineCommand } from "../command.ts";
import {
  analyzeHistory,
  asArgument,
  type History,
  type HistoryFlags,
  withHistoryOptions,
} from "../input/history-input.ts";
import { PATHS_HELP, seriesOption } from "../input/layer-input.ts";
import { configOption } from "../input/with-pcse.ts";
import { skippedLine } from "../reading.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { writeState } from "../write-file.ts";
import { runScreen } from "./run/screen.ts";

interface Flags extends HistoryFlags {
  scorer?: string[];
  series?: Series;
  out?: string;
  json?: boolean;
}

export default withHistoryOptions(
  defineCommand("run", "Show how you work, what you keep repeating, and the overhead (the default)", [
    "pcse run",
    "pcse run chatgpt-export.zip --since 90d",
    "pcse run --project . --scorer friction --out me.pcse.json",
  ]),
)
  .argument("[paths...]", `${PATHS_HELP} (default: your tools' own folders)`)
  .option(
    "--scorer <scorer>",
    "a built-in name, a package or a file; may repeat (default: friction, clarification, recovery, vocabulary)",
    (scorer: string, earlier: string[] = []) => [...earlier, scorer],
  )
  .addOption(seriesOption())
  .addOption(configOption())
  .option("--out <file>", "write the state file")
  .option("--json", "print the state file")
  .action(async (paths: string[], flags: Flags) => {
    const scorers = flags.scorer && (await loadScorers(flags.scorer));
    const config = await readConfig(flags.config);
    // The state file holds nothing learned, so --json skips the learning.
    const analysis = await analyzeHistory("run", paths, flags, {
      scorers,
      series: flags.series,
      config: flags.json ? undefined : config,
    });

    if (flags.json || flags.out !== undefined) {
      const { buildState } = await import("@pcse/state");
      const state = buildState(analysis.dimensions.map(toScores), { style: styleIn(analysis) });
      if (flags.out !== undefined) {
        await writeState(flags.out, state);
        printNote(`Wrote the state to ${flags.out}.`);
      }
      if (flags.json) printJson(state);
    }
    if (flags.json) {
      const skipped = skippedLine(analysis.intake);
      if (skipped) printNote(skipped);
      return;
    }
    const repeated = repeatedItems(analysis.records, {
      decisions: analysis.decisions,
      config,
      now: new Date().toISOString(),
      memo: analysis.origin === "example" ? undefined : storedMemo(),
    });
    const { records, dimensions } = analysis;
    const shown = {
      findings: summarize(dimensions),
      style: styleIn(analysis),
      terms: sharedTerms(records),
      repeated,
    };
    print(runScreen({ ...analysis, ...shown, next: await stepsAfter(analysis, paths) }));
  });

async function stepsAfter({ origin, records, decisions }: History, paths: string[]): Promise<NextStep[]> {
  if (records.length === 0) return [];
  if (origin === "example") return [{ command: "pcse report --example", purpose: "writes this as a page" }];
  return nextSteps(await standingOf(records, decisions), asArgument(paths));
}
