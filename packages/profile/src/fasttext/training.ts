import { PcseError } from "@pcse/types";
import type { Config, FastTextSettings } from "../config/config.ts";
import { readTextFile } from "../config/text-file.ts";
import { interleave } from "./data.ts";
import { loadModel, trainModel } from "./engine.ts";
import { codeOfLabel, modelInput, NO_CODE } from "./input.ts";

const DEFAULT_EPOCHS = 25;

interface Example {
  codes: string[];
  input: string;
}

export interface TrainedFastText {
  /** The bytes of a `.bin` file. */
  model: Uint8Array;
  examples: number;
  labels: number;
  /** Labels that the catalogue lacks, so that predicting them will teach nothing. */
  unknown_labels: string[];
}

export interface FastTextEvaluation {
  examples: number;
  /** Over codes; `null` where nothing was predicted, or nothing expected. */
  precision: number | null;
  recall: number | null;
  errors: { text: string; expected: string[]; predicted: string[] }[];
}

export async function trainFastText(
  dataPath: string,
  config: Config,
  { epochs = DEFAULT_EPOCHS }: { epochs?: number | undefined } = {},
): Promise<TrainedFastText> {
  const settings = config.light_extractor.fasttext;
  const examples = await readExamples(dataPath, settings);
  const lines = examples.map(({ codes, input }) =>
    [...codes.map((code) => settings.label_prefix + code), input].join(" "),
  );
  const labels = [...new Set(examples.flatMap(({ codes }) => codes))];
  return {
    model: await trainModel(interleave(lines), settings.label_prefix, epochs),
    examples: examples.length,
    labels: labels.length,
    unknown_labels: labels.filter(
      (code) => code !== NO_CODE && !Object.hasOwn(config.profile_codes.codes, code),
    ),
  };
}

/** Measures the model alone, at the `top_k` and `min_confidence` with which the extractor would use it. */
export async function evaluateFastText(
  modelPath: string,
  dataPath: string,
  config: Config,
): Promise<FastTextEvaluation> {
  const settings = config.light_extractor.fasttext;
  const predict = await loadModel(modelPath);
  if (!predict)
    throw new PcseError("not_found", `${modelPath} does not exist. Make it with "pcse fasttext train".`);

  const examples = await readExamples(dataPath, settings);
  const errors: FastTextEvaluation["errors"] = [];
  const totals = { right: 0, predicted: 0, expected: 0 };
  const isCode = (code: string): boolean => code !== NO_CODE;
  for (const { codes, input } of examples) {
    const expected = codes.filter(isCode);
    const predicted = predict(input, settings.top_k, settings.min_confidence)
      .map(({ label }) => codeOfLabel(label, settings))
      .filter(isCode);
    const right = predicted.filter((code) => expected.includes(code)).length;
    totals.right += right;
    totals.predicted += predicted.length;
    totals.expected += expected.length;
    if (right < Math.max(expected.length, predicted.length))
      errors.push({ text: input, expected, predicted });
  }
  const share = (total: number): number | null => (total === 0 ? null : totals.right / total);
  return {
    examples: examples.length,
    precision: share(totals.predicted),
    recall: share(totals.expected),
    errors,
  };
}

async function readExamples(path: string, settings: FastTextSettings): Promise<Example[]> {
  const prefix = settings.label_prefix;
  const examples: Example[] = [];
  for (const [index, line] of (await readTextFile(path)).split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    const tokens = line.trim().split(/\s+/);
    const labels = tokens.filter((token) => token.startsWith(prefix));
    if (labels.length === 0 || labels.length === tokens.length) {
      const lacking = labels.length === 0 ? "label" : "text";
      throw new PcseError(
        "invalid_input",
        `${path}, line ${index + 1}: no ${lacking}. Write "${prefix}CODE some text".`,
      );
    }
    const text = tokens.filter((token) => !token.startsWith(prefix)).join(" ");
    const codes = [...new Set(labels.map((label) => codeOfLabel(label, settings)))];
    examples.push({ codes, input: await modelInput(text, settings) });
  }
  if (examples.length === 0) {
    throw new PcseError("invalid_input", `${path} holds no examples. "pcse fasttext data" writes some.`);
  }
  return examples;
}
