import { familyOf } from "../catalogue/codes.ts";
import type { Config } from "../config/config.ts";
import type { Candidate } from "./candidate.ts";

const CUES: Record<string, RegExp> = {
  "STYLE.CONCISE.HIGH":
    /(?:short|brief|concise) (?:answers|replies|conclusions)|in one sentence|简短|一句话/i,
  "STYLE.DEPTH.HIGH": /in depth|深入讲解/i,
  "STYLE.STEPS.HIGH": /step by step|分步骤/i,
  "STYLE.VISUAL.HIGH": /visually|with (?:diagrams|visuals)|用可视化/i,
};

/** The catalogue preferences that a message states, in the order in which it states them. */
export async function extractPreferences(text: string, config: Config): Promise<Candidate[]> {
  return Object.entries(CUES).flatMap(([code, cue]) => {
    const match = config.light_extractor.sources.rules && familyOf(code) && cue.exec(text);
    if (!match) return [];
    const end = match.index + match[0].length;
    return [{ code, confidence: 0.8, source: "rules", start: match.index, end, scope: "plain" }];
  });
}

export function statedCodes(text: string): string[] {
  return Object.keys(CUES).filter((code) => CUES[code]?.test(text));
}
