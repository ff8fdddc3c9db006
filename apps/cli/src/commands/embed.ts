import { embed } from "@pcse/embedding";
import {
  baselineFor,
  baselineOption,
  defineLayerCommand,
  type LayerFlags,
  PATHS_HELP,
  printValues,
  readOne,
  type StandardizeFlags,
  standardizeOption,
} from "../input/layer-input.ts";
import { printJson } from "../terminal.ts";

export default defineLayerCommand("embed", "Layer 3: the unit embedding of a history or a vector", [
  "pcse embed ~/.claude/projects --scorer friction --standardize",
  "pcse vector history/ --json | pcse embed -",
])
  .argument("<paths...>", PATHS_HELP)
  .addOption(standardizeOption())
  .addOption(baselineOption())
  .action(async (paths: string[], flags: LayerFlags & StandardizeFlags) => {
    const [{ vector, names, scorer }] = await readOne(paths, flags);
    const result = embed(vector, names, { baseline: await baselineFor(scorer?.name ?? flags.scorer, flags) });
    if (flags.json) printJson(result);
    else printValues(result.comparison_names, result.embedding);
  });
