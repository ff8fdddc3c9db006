import { analyze, fitHistoryBaseline, loadScorer } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { defineCommand } from "../command.ts";
import { PATHS_HELP } from "../input/layer-input.ts";
import { noteIntake, withProgress } from "../reading.ts";
import { printJson } from "../terminal.ts";

export default defineCommand("baseline", "Fit a baseline of your own, for embed and compare", [
  "pcse baseline team-history/ --scorer friction > baseline.json",
  "pcse compare a/ b/ --scorer friction --baseline baseline.json",
])
  .argument("<paths...>", PATHS_HELP)
  .option("--scorer <scorer>", "a built-in name, a package or a file", "clarification")
  .option("--json", "changes nothing, since the output is always JSON")
  .action(async (paths: string[], flags: { scorer: string }) => {
    const scorer = await loadScorer(flags.scorer);
    const { intake, dimensions } = await withProgress((onProgress) =>
      analyze(paths, { scorers: [scorer], withStyle: false, onProgress }),
    );
    noteIntake(intake);
    const dimension = dimensions.find((found) => found.scorer.name === scorer.name);
    if (!dimension)
      throw new PcseError(
        "not_found",
        `The input has no scores by ${scorer.name}. Name its scorer with --scorer.`,
      );
    printJson(fitHistoryBaseline(dimension));
  });
