import { compare, embed } from "@pcse/embedding";
import { Option } from "commander";
import {
  baselineFor,
  baselineOption,
  defineLayerCommand,
  type LayerFlags,
  type Pair,
  readPairs,
  type StandardizeFlags,
  standardizeOption,
} from "../input/layer-input.ts";
import { plain, table } from "../table.ts";
import { print, printJson, printNote } from "../terminal.ts";

type Flags = LayerFlags & StandardizeFlags & { style?: boolean };
type Nearness = Pair["about"] & { cosine: number; similarity: number; baseline?: string };

export default defineLayerCommand(
  "compare",
  "The cosine of two histories, vectors, embeddings or state files",
  [
    "pcse compare march.pcse.json april.pcse.json --standardize",
    "pcse compare two-series.json",
    "pcse compare ~/.claude/projects ~/.codex/sessions --style",
  ],
)
  .argument("<a>", "an input, or a file with two series")
  .argument("[b]", "the other input")
  .addOption(standardizeOption())
  .addOption(baselineOption())
  .addOption(
    new Option("--style", "compare how the two work, and not their overhead").conflicts([
      "scorer",
      "baseline",
    ]),
  )
  .action(async (pathA: string, pathB: string | undefined, flags: Flags) => {
    if (flags.style) return (await import("./style/compare.ts")).compareStyles(pathA, pathB, flags);
    const results = await Promise.all(
      (await readPairs(pathA, pathB, flags)).map((pair) => nearness(pair, flags)),
    );
    if (flags.json) {
      const dimensions = Object.fromEntries(results.map((result) => [result.scorer, result]));
      printJson({ ...results[0], ...(results.length > 1 && { dimensions }) });
      return;
    }
    print(
      table(
        results.map(({ scorer, cosine }) => [plain(scorer ?? ""), "cosine", cosine.toFixed(6)]),
        "llr",
      ).join("\n"),
    );
    if (!results[0]?.baseline)
      printNote("A raw cosine sees the shape of a history more than its level. --standardize sees both.");
  });

async function nearness({ a, b, about }: Pair, flags: Flags): Promise<Nearness> {
  const baseline = await baselineFor(about.scorer ?? flags.scorer, flags);
  // An embedding that was given is compared as it is, unless a baseline is asked for.
  const left = (!baseline && a.embedded) || embed(a.vector, a.names, { baseline });
  const right = (!baseline && b.embedded) || embed(b.vector, b.names, { baseline });
  const cosine = compare(left, right);
  return { cosine, similarity: (cosine + 1) / 2, baseline: left.baseline, ...about };
}
