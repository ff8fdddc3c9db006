import { DIMENSION_NAMES, PcseError } from "@pcse/types";
import {
  defineLayerCommand,
  type LayerFlags,
  PATHS_HELP,
  printValues,
  readOne,
} from "../input/layer-input.ts";
import { printJson } from "../terminal.ts";

export default defineLayerCommand("vector", "Layer 2: the eight-dimension vector of a history", [
  "pcse vector ~/.claude/projects",
  "pcse vector two-series.json --series series_a --json",
])
  .argument("<paths...>", PATHS_HELP)
  .action(async (paths: string[], flags: LayerFlags) => {
    const [{ vector, names: ownNames }] = await readOne(paths, flags);
    const names = ownNames ?? DIMENSION_NAMES;
    if (names.length !== vector.length) {
      const message = `vector must be a list of ${names.length}, but is a list of ${vector.length}`;
      throw new PcseError("invalid_input", message, { field: "vector" });
    }
    const labels = Object.fromEntries(names.map((name, index) => [name, vector[index]]));
    if (flags.json) printJson({ vector, labels, dim: vector.length });
    else printValues(names, vector);
  });
