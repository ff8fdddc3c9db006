import { compute, diff, type HashDiff } from "@pcse/hash";
import { defineLayerCommand, type LayerFlags, type Pair, readPairs } from "../input/layer-input.ts";
import { plain, table } from "../table.ts";
import { color, print, printJson } from "../terminal.ts";
import { counted } from "../wording.ts";

export default defineLayerCommand("diff", "What changed between two histories, hash records or state files", [
  "pcse diff march.pcse.json april.pcse.json",
])
  .argument("<a>", "the earlier input")
  .argument("<b>", "the later input")
  .action(async (pathA: string, pathB: string, flags: LayerFlags) => {
    const results = (await readPairs(pathA, pathB, flags)).map(({ a, b, about }) => ({
      ...diff(compute(a.vector, a.names), compute(b.vector, b.names)),
      ...about,
    }));
    if (!flags.json) {
      print(results.map(describe).join("\n\n"));
      return;
    }
    // The first dimension that changed leads, so that `match` is true only when all of them do.
    const leading = results.find(({ match }) => !match) ?? results[0];
    const dimensions = Object.fromEntries(results.map((result) => [result.scorer, result]));
    printJson({ ...leading, ...(results.length > 1 && { dimensions }) });
  });

function describe({
  scorer,
  match,
  schema_match,
  hash_a,
  hash_b,
  changed_dims,
}: HashDiff & Pair["about"]): string {
  const heading = (text: string): string => color.bold(scorer ? `${plain(scorer)}: ${text}` : text);
  if (match) return `${heading("the hashes match")}\n  ${hash_a}`;
  const changes = changed_dims.map(({ name, from, to, delta }) => [
    plain(name),
    from.toFixed(6),
    "→",
    to.toFixed(6),
    `${delta > 0 ? "+" : ""}${delta.toFixed(6)}`,
  ]);
  const summary = schema_match
    ? `${counted(changes.length, "dimension")} changed`
    : "the dimensions have other names";
  return [heading(summary), `a ${hash_a}`, `b ${hash_b}`, ...table(changes, "lrlrr")].join("\n  ");
}
