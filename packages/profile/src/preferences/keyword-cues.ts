import type { KeywordRule } from "../config/config.ts";
import type { Cue } from "./cue.ts";

/** The configuration's keywords in a sentence. Both are in lower case. */
export function keywordCues(sentence: string, rules: readonly KeywordRule[]): Cue[] {
  return rules.flatMap(({ label, keywords, confidence }) =>
    keywords.flatMap((keyword): Cue[] => {
      const start = sentence.indexOf(keyword);
      if (start === -1) return [];
      const end = start + keyword.length;
      return [{ code: label, source: "rules", confidence, start, end, isConfigured: true }];
    }),
  );
}
