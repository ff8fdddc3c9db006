/** Patterns by family, then by cue name. */
export type CueTable = Record<string, Record<string, string>>;
