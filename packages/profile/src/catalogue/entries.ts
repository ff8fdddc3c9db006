export const LEVELS = ["low", "medium", "high"] as const;
export type Level = (typeof LEVELS)[number];

export type Range = [number, number];

export interface CodeEntry {
  /** What lists of learned items show. */
  description: string;
  /** The briefing's line. */
  prompt_instruction: string;
}

/** Each level holds the code that it stands for, or else a description of that level. */
export interface Axis extends Record<Level, string> {
  description: string;
  range: Range;
}

export interface TaskRule {
  keywords: string[];
  axis_weights: Record<string, number>;
  family_weights: Record<string, number>;
}
