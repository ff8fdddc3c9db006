import { evaluate } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { InvalidArgumentError, Option } from "commander";
import { defineCommand } from "../command.ts";
import { noteIntake } from "../reading.ts";
import { print, printJson, printNote, printWarning } from "../terminal.ts";
import { evaluateCaseFiles } from "./eval/cases.ts";
import { holdsCases } from "./eval/holds-cases.ts";
import { evaluationLines, flatteryWarning } from "./eval/screen.ts";

interface Options {
  scorer?: string[];
  dimension?: "friction" | "clarification";
  crossValidate?: boolean;
  errors: number;
  config?: string;
  json?: boolean;
}

function parseCount(text: string): number {
  if (text === "all") return Number.POSITIVE_INFINITY;
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, or "all".');
  return Number(text);
}

async function evaluateSessions(
  paths: string[],
  { scorer, dimension, crossValidate, errors, json }: Options,
): Promise<void> {
  const { evaluations, intake } = await evaluate(paths, {
    scorers: scorer,
    dimension,
    crossValidate,
    onFold: (done, total) => process.stderr.isTTY && printNote(`Training model ${done + 1} of ${total}…`),
  });
  noteIntake(intake);
  if (json) {
    for (const warning of evaluations.flatMap((evaluation) => flatteryWarning(evaluation) ?? []))
      printWarning(warning);
    printJson({ evaluations });
  } else print(evaluations.map((evaluation) => evaluationLines(evaluation, errors).join("\n")).join("\n\n"));
}

export default defineCommand(
  "eval",
  "Measure scorers on labelled sessions, or the profile on evaluation cases",
  [
    "pcse eval labelled.jsonl",
    "pcse eval labelled/ --cross-validate --dimension friction",
    "pcse eval labelled.jsonl --scorer friction.json --errors all",
    "pcse eval cases.json",
  ],
)
  .argument("<paths...>", "labelled sessions or evaluation cases: files, folders, or - for standard input")
  .option(
    "--scorer <name|package|file>",
    "the scorer to measure; may repeat (default: friction and clarification)",
    (spec: string, earlier: string[] = []) => [...earlier, spec],
  )
  .addOption(
    new Option("--dimension <name>", "the labels to measure against (default: the scorer's name)").choices([
      "friction",
      "clarification",
    ]),
  )
  .addOption(
    new Option("--cross-validate", "measure each project with a model trained on the others").conflicts(
      "scorer",
    ),
  )
  .option("--errors <count>", 'how many errors to list, or "all"; --json holds them all', parseCount, 10)
  .option("--config <dir>", "the configuration for evaluation cases")
  .option("--json", "print the result as JSON")
  .action(async (paths: string[], options: Options) => {
    const areCases = await Promise.all(paths.map(holdsCases));
    if (!areCases.includes(true)) return evaluateSessions(paths, options);
    if (!areCases.includes(false)) return evaluateCaseFiles(paths, options);
    const [cases, other] = [paths[areCases.indexOf(true)], paths[areCases.indexOf(false)]];
    throw new PcseError(
      "invalid_input",
      `${cases} holds evaluation cases, and ${other} does not. Evaluate them separately.`,
    );
  });
