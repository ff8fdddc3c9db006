import { resolve } from "node:path";
import { train } from "@pcse/core";
import { replaceFile } from "@pcse/util/replace-file";
import { Option } from "commander";
import { defineCommand } from "../command.ts";
import { noteIntake } from "../reading.ts";
import { print, printJson, printWarning } from "../terminal.ts";
import { counted, thousands } from "../wording.ts";

const FEW_POSITIVES = 100;

interface Options {
  out: string;
  dimension?: "friction" | "clarification";
  json?: boolean;
}

const command = defineCommand(
  "train",
  "Train a friction or clarification model on your own labelled sessions",
  ["pcse train labelled.jsonl --out friction.json", "pcse run --scorer friction.json"],
);

export default command
  .argument("<paths...>", "labelled sessions: files, folders, or - for standard input")
  .requiredOption("--out <file>", "where to write the model; the name must end in .json")
  .addOption(
    new Option("--dimension <name>", "what to learn (default: friction, if there are labels for it)").choices(
      ["friction", "clarification"],
    ),
  )
  .option("--json", "print the summary as JSON")
  .action(async (paths: string[], { out, dimension, json }: Options) => {
    if (!/\.json$/i.test(out))
      command.error("error: --out must end in .json, by which --scorer knows a model");
    if (paths.some((path) => resolve(path) === resolve(out)))
      command.error("error: --out would overwrite the labelled sessions");
    const { model, exchanges, positives, intake } = await train(paths, { dimension });
    replaceFile(out, `${JSON.stringify(model)}\n`);
    noteIntake(intake);
    if (positives < FEW_POSITIVES) {
      printWarning(
        `With only ${counted(positives, "example")} of ${model.dimension}, the built-in scorer probably does better. Compare them with pcse eval, on other sessions.`,
      );
    }
    if (json)
      return printJson({ out, dimension: model.dimension, exchanges, positives, checksum: model.checksum });
    print(
      `Trained a ${model.dimension} model on ${counted(exchanges, "exchange")}, ${thousands(positives)} of them ${model.dimension}.`,
    );
    print(`Use it with: pcse run --scorer ${out}`);
  });
