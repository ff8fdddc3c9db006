import { mkdir } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import type { Config } from "@pcse/profile";
import { evaluateFastText, generateFastTextData, trainFastText } from "@pcse/profile/fasttext";
import { replaceFile } from "@pcse/util/replace-file";
import { type Command, InvalidArgumentError } from "commander";
import { defineCommand } from "../command.ts";
import { clip, plain } from "../table.ts";
import { print, printJson, printWarning } from "../terminal.ts";
import { counted } from "../wording.ts";
import { accuracyLine, configOf, type EvaluationFlags } from "./eval/shared.ts";

const MOST_EPOCHS = 1000;
const ERRORS_SHOWN = 20;

const subcommand = (name: string, summary: string, example: string): Command =>
  defineCommand(name, summary, [example])
    .option("--config <dir>", "a folder of configuration files")
    .option("--json", "print JSON");

const data = subcommand(
  "data",
  "Write training lines for every code of the catalogue",
  "pcse fasttext data --out codes.txt",
)
  .option("--out <file>", "write them here (default: standard output)")
  .action(async ({ out, ...flags }: EvaluationFlags & { out?: string }) => {
    const lines = await generateFastTextData(await configOf(flags));
    if (out === undefined) return flags.json ? printJson(lines) : print(lines.join("\n"));
    await save(out, `${lines.join("\n")}\n`);
    if (flags.json) printJson({ file: out, examples: lines.length });
    else print(`Wrote ${counted(lines.length, "example")} to ${out}.`);
  });

const train = subcommand("train", "Train a model", "pcse fasttext train codes.txt --out config/codes.bin")
  .argument("<data>", "lines of the form: __label__CODE text")
  .option("--out <file>", "the model to write (default: the configuration's model_path)")
  .option("--epochs <n>", "passes over the data (default: 25)", epochCount)
  .action(
    async (path: string, flags: EvaluationFlags & { out?: string; epochs?: number }, command: Command) => {
      const config = await configOf(flags);
      const file = flags.out ?? configuredModel(config, "--out", command);
      if (resolve(file) === resolve(path))
        command.error("error: the model would replace its data; name another file");
      const { model, ...summary } = await trainFastText(path, config, flags);
      await save(file, model);
      if (summary.unknown_labels.length > 0) {
        printWarning(
          `These labels are not in the catalogue, and will teach nothing: ${plain(summary.unknown_labels.join(", "))}`,
        );
      }
      if (flags.json) printJson({ file, ...summary });
      else
        print(
          `Trained on ${counted(summary.examples, "example")} with ${counted(summary.labels, "label")}, and wrote ${file}.`,
        );
    },
  );

const evaluate = subcommand(
  "eval",
  "Measure a model on labelled lines",
  "pcse fasttext eval held-out.txt --model config/codes.bin",
)
  .argument("<data>", "lines that the model was not trained on")
  .option("--model <file>", "a .bin or .ftz model (default: the configuration's model_path)")
  .action(async (path: string, flags: EvaluationFlags & { model?: string }, command: Command) => {
    const config = await configOf(flags);
    const result = await evaluateFastText(
      flags.model ?? configuredModel(config, "--model", command),
      path,
      config,
    );
    if (flags.json) return printJson(result);
    const listed = (codes: string[]): string => plain(codes.join(", ")) || "nothing";
    for (const { text, expected, predicted } of result.errors.slice(0, ERRORS_SHOWN)) {
      print(`${clip(plain(text), 80)}\n  expected ${listed(expected)}, predicted ${listed(predicted)}`);
    }
    print(`${result.examples - result.errors.length} of ${counted(result.examples, "example")} right`);
    print(accuracyLine(result));
  });

export default defineCommand("fasttext", "Make and measure the optional fastText model of preferences", [
  "pcse fasttext data --out codes.txt",
  "pcse fasttext train codes.txt --out config/codes.bin",
  "pcse fasttext eval held-out.txt --model config/codes.bin",
])
  .addCommand(data)
  .addCommand(train)
  .addCommand(evaluate);

function configuredModel(config: Config, flag: string, command: Command): string {
  const message = `error: name the model with ${flag}, or with fasttext.model_path in light_extractor.json`;
  return config.light_extractor.fasttext.model_path ?? command.error(message);
}

function epochCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_EPOCHS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_EPOCHS}.`);
}

async function save(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  replaceFile(path, content);
}
