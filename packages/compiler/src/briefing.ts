import type { Candidate } from "@pcse/profile";

export interface CompileOptions {
  /** What the person is asking now. Without one, as at the start of a session, the strongest items are taken. */
  task?: string | undefined;
  /** The preferences that the task itself states. */
  current?: readonly Candidate[] | undefined;
  /** Without one, only items that hold in every project are taken. */
  project?: string | undefined;
  /** In tokens; 300 by default. */
  budget?: number | undefined;
  maxCharacters?: number | undefined;
  /** Instructions that the model gets anyway, such as the project's CLAUDE.md. */
  alreadySaid?: string | undefined;
  findings?: readonly Finding[] | undefined;
}

export interface Briefing {
  /** Empty when there is nothing to say. */
  text: string;
  tokens: number;
  task_type: string;
  active_profile_codes: string[];
  /** The lines that were taken, as printed, and then those that were left. */
  lines: BriefingLine[];
}

export interface BriefingLine {
  id: string;
  text: string;
  taken: boolean;
  why: string;
}

/** A measured rate with its interval, and the number of sessions behind it. */
export interface Finding {
  kind: "cold_start" | "friction_failure" | "friction_misread" | "long_episodes";
  rate: number;
  low: number;
  high: number;
  sessions: number;
}
