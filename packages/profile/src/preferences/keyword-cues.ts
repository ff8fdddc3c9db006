import type { KeywordRule } from "../config/config.ts";
import type { Cue } from "./cue.ts";

/** The configuration's keywords in a sentence. Both are in lower case. */
export function keywordCues(sentence: string, rules: readonly KeywordRule[]): Cue[] {
  return rules.flatMap(({ label, keywords, confidence }) =>
    keywords.flatMap((keyword): Cue[] => {
      const start = sentence.indexOf(keyword);
      if (start === -1) return [];
      return [
        { code: label, kind: "keyword", source: "rules", start, end: start + keyword.length, confidence },
      ];
    }),
  );
}
