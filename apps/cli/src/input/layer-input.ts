// The options and the reading that the layer commands share.
import {
  corpusBaseline,
  type LayerInput,
  type LayerInputs,
  loadScorer,
  readBaseline,
  readVectors,
} from "@pcse/core";
import type { Baseline } from "@pcse/embedding";
import type { Series } from "@pcse/transcripts";
import { PcseError, type Scorer } from "@pcse/types";
import { nameOf } from "@pcse/util";
import { type Command, Option } from "commander";
import { defineCommand } from "../command.ts";
import { noteIntake, withProgress } from "../reading.ts";
import { plain, table } from "../table.ts";
import { print, printNote, printWarning } from "../terminal.ts";

export interface LayerFlags {
  scorer?: string;
  series?: Series;
  json?: boolean;
}

export interface StandardizeFlags {
  standardize?: boolean;
  baseline?: string;
}

export const PATHS_HELP = "files, folders or archives, or - for standard input";

export const seriesOption = (): Option =>
  new Option("--series <series>", "one of a file's two series").choices(["series_a", "series_b"]);

export const standardizeOption = (): Option =>
  new Option("--standardize", "take z-scores against the corpus before the L2 norm");

export const baselineOption = (): Option =>
  new Option("--baseline <file>", "standardise against a file from pcse baseline instead");

export function defineLayerCommand(name: string, summary: string, examples: [string, ...string[]]): Command {
  return defineCommand(name, summary, examples)
    .option("--scorer <scorer>", "a built-in name, a package or a file (default: clarification)")
    .addOption(seriesOption())
    .option("--json", "print JSON, which the later layers' commands accept");
}

export async function layerOptions({
  scorer,
  series,
}: LayerFlags): Promise<{ scorer?: Scorer; series?: Series }> {
  return { scorer: scorer === undefined ? undefined : await loadScorer(scorer), series };
}

async function readSeries(paths: string[], flags: LayerFlags): Promise<LayerInputs[]> {
  const options = await layerOptions(flags);
  const { series, intake } = await withProgress((onProgress) =>
    readVectors(paths, { ...options, onProgress }),
  );
  noteIntake(intake);
  return series;
}

export async function readOne(paths: string[], flags: LayerFlags): Promise<LayerInputs> {
  const [only, second] = await readSeries(paths, flags);
  if (only && !second) return only;
  const message = `${nameOf(paths)} holds two series. Pick one with --series series_a or --series series_b.`;
  throw new PcseError("invalid_input", message);
}

export interface Pair {
  a: LayerInput;
  b: LayerInput;
  /** What is known of the scorers, for the JSON result. */
  about: { scorer?: string; scorer_mismatch?: string };
}

/** The dimensions that two inputs, or one file's two series, have in common. */
export async function readPairs(
  pathA: string,
  pathB: string | undefined,
  flags: LayerFlags,
): Promise<[Pair, ...Pair[]]> {
  if (pathA === "-" && pathB === "-")
    throw new PcseError(
      "invalid_input",
      "Standard input can be read only once. Give one of the two as a file.",
    );
  const [left, right] =
    pathB === undefined
      ? await readSeries([pathA], flags)
      : [await readOne([pathA], flags), await readOne([pathB], flags)];
  if (!left || !right) {
    throw new PcseError(
      "invalid_input",
      `${nameOf([pathA])} holds one series. Name a second input to hold it against.`,
    );
  }
  const [first = pairOf(left[0], right[0]), ...others] = left.flatMap((a) =>
    right.filter((b) => b.scorer?.name === a.scorer?.name).map((b) => pairOf(a, b)),
  );
  for (const { about } of [first, ...others]) {
    if (about.scorer_mismatch) printWarning(plain(about.scorer_mismatch));
  }
  return [first, ...others];
}

function pairOf(a: LayerInput, b: LayerInput): Pair {
  const [left, right] = [a, b].map(({ scorer }) => scorer && `${scorer.name} version ${scorer.version}`);
  const mismatch = `The scorer versions differ (${left} against ${right}), so a change may be the scorer's and not yours.`;
  const scorer = (a.scorer ?? b.scorer)?.name;
  return { a, b, about: { scorer, ...(left && right && left !== right && { scorer_mismatch: mismatch }) } };
}

export async function baselineFor(
  scorerName: string | undefined,
  flags: StandardizeFlags,
): Promise<Baseline | undefined> {
  if (flags.baseline !== undefined) return readBaseline(flags.baseline);
  if (!flags.standardize) return undefined;
  if (scorerName === undefined)
    printNote(
      "A vector does not name its scorer, so clarification's baseline is used. --scorer picks another.",
    );
  return corpusBaseline(scorerName);
}

export function printValues(names: readonly string[], values: readonly number[]): void {
  print(
    table(
      values.map((value, index) => [plain(names[index] ?? ""), value.toFixed(6)]),
      "lr",
    ).join("\n"),
  );
}
