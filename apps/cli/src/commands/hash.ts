import { compute } from "@pcse/hash";
import { defineLayerCommand, type LayerFlags, PATHS_HELP, readOne } from "../input/layer-input.ts";
import { print, printJson } from "../terminal.ts";

export default defineLayerCommand("hash", "Layer 4: the fingerprint of a history or a vector", [
  "pcse hash ~/.claude/projects",
  "pcse hash history/ --scorer rules --json > record.json",
])
  .argument("<paths...>", PATHS_HELP)
  .action(async (paths: string[], flags: LayerFlags) => {
    const [{ vector, names }] = await readOne(paths, flags);
    const record = compute(vector, names);
    if (flags.json) printJson(record);
    else print(record.hash);
  });
