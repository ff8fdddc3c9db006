import { type Config, defaultConfig, loadConfig } from "@pcse/profile";

export interface EvaluationFlags {
  config?: string | undefined;
  json?: boolean | undefined;
}

/** Only the flag counts, and never the folder in PCSE_HOME: an evaluation is the same on every machine. */
export async function configOf({ config }: EvaluationFlags): Promise<Config> {
  return config === undefined ? defaultConfig : loadConfig(config);
}

export function accuracyLine({
  precision,
  recall,
}: {
  precision: number | null;
  recall: number | null;
}): string {
  const figure = (value: number | null): string => value?.toFixed(3) ?? "n/a";
  return `Over codes: precision ${figure(precision)}, recall ${figure(recall)}`;
}
