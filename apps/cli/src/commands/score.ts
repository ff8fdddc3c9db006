import { readScores } from "@pcse/core";
import { defineLayerCommand, type LayerFlags, layerOptions, PATHS_HELP } from "../input/layer-input.ts";
import { noteIntake, withProgress } from "../reading.ts";
import { plain, table } from "../table.ts";
import { color, jsonLine, print } from "../terminal.ts";

export default defineLayerCommand("score", "Layer 1: score each session, with a reason for each flag", [
  "pcse score --scorer friction session.jsonl",
  "pcse score history/ --json | pcse vector -",
])
  .argument("<paths...>", PATHS_HELP)
  .action(async (paths: string[], flags: LayerFlags) => {
    const options = await layerOptions(flags);
    const { scores, intake } = await withProgress((onProgress) =>
      readScores(paths, { ...options, onProgress }),
    );
    noteIntake(intake);
    for (const score of scores) {
      if (flags.json) {
        print(jsonLine(score));
        continue;
      }
      const tally =
        score.total_flagged === undefined
          ? ""
          : `${score.total_flagged} of ${score.total_exchanges} flagged, `;
      const name = [score.series, score.session_id ?? "?"].filter(Boolean).join(" ");
      print(`${color.bold(plain(name))}  ${tally}ratio ${score.ratio}, score ${score.session_score}`);
      const flagged = (score.per_exchange ?? []).flatMap(({ id, score, reason }, index) =>
        score === 1 ? [[`#${index + 1}`, id === "?" ? "" : color.dim(plain(id)), plain(reason)]] : [],
      );
      for (const line of table(flagged)) print(`  ${line}`);
    }
  });
