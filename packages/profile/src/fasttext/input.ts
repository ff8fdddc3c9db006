import type { FastTextSettings } from "../config/config.ts";
import { segment } from "../preferences/segmenter.ts";

/** The label of a sentence that states no preference. Without it, a model must pick some code for every sentence. */
export const NO_CODE = "NONE";

/** A text as the model reads it. fastText splits only at spaces, which Chinese lacks. */
export async function modelInput(text: string, settings: FastTextSettings): Promise<string> {
  if (!settings.segment_input) return text.replace(/\s+/g, " ").trim();
  return (await segment(text, settings.user_dict_path)).join(" ");
}

export function codeOfLabel(label: string, settings: FastTextSettings): string {
  return label.startsWith(settings.label_prefix) ? label.slice(settings.label_prefix.length) : label;
}
