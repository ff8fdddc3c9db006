import { type EvaluationCase, evaluateCases, readCases } from "@pcse/core";
import { plain } from "../../table.ts";
import { color, print, printJson } from "../../terminal.ts";
import { counted } from "../../wording.ts";
import { accuracyLine, configOf, type EvaluationFlags } from "./shared.ts";

/** The half of `pcse eval` that runs evaluation cases. A failed case is a failed check. */
export async function evaluateCaseFiles(paths: string[], flags: EvaluationFlags): Promise<void> {
  const config = await configOf(flags);
  const files: EvaluationCase[][] = [];
  for (const path of paths) files.push(await readCases(path));
  const evaluation = await evaluateCases(files.flat(), config);
  if (evaluation.failed > 0) process.exitCode = 1;
  if (flags.json) return printJson(evaluation);

  for (const { name, failures } of evaluation.cases.filter(({ passed }) => !passed)) {
    print(`${color.red("failed")} ${plain(name)}`);
    for (const failure of failures) print(`  ${plain(failure)}`);
  }
  if (evaluation.failed > 0) print();
  print(`${evaluation.passed} of ${counted(evaluation.total, "case")} passed`);
  print(accuracyLine(evaluation));
}
