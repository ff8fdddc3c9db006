import type { Axis, CodeEntry, Level, Range, TaskRule } from "../catalogue/entries.ts";

/** The settings, one field for each file of a configuration folder. Plain data: treat it as read-only. */
export interface Config {
  profile_codes: { version: string; codes: Record<string, CodeEntry> };
  coordinate_system: { version: string; axes: Record<string, Axis> };
  extractor_rules: { rules: KeywordRule[] };
  light_extractor: {
    sources: Record<Source, boolean>;
    ngram: NgramSettings;
    fasttext: FastTextSettings;
  };
  gateway_rules: {
    thresholds: { min_confidence_long_term: number; min_confidence_session: number };
    sensitive_categories: string[];
    write_policy: {
      require_evidence: boolean;
      reject_sensitive_by_default: boolean;
      current_instruction_overrides_profile: boolean;
    };
  };
  relevance_rules: {
    default_task: string;
    max_active_profile_codes: number;
    min_relevance_score: number;
    fusion_weights: Record<Signal, number>;
    current_candidate_source_weights: Record<Source, number>;
    tasks: Record<string, TaskRule>;
  };
  compiler_rules: {
    axis_discretization: Record<Level, Range>;
    max_active_profile_codes: number;
    /** Codes, families, axes or kinds of item, in the order in which their lines are printed. */
    priority_order: string[];
    rendering: {
      include_profile_policy: boolean;
      include_natural_language_controls: boolean;
      include_raw_codes: boolean;
    };
  };
}

export const SOURCES = ["rules", "ngram", "fasttext"] as const;
export type Source = (typeof SOURCES)[number];

type Signal = "task" | "bm25" | "tfidf" | "current" | "strength";

export interface KeywordRule {
  label: string;
  keywords: string[];
  confidence: number;
}

export interface NgramSettings {
  min_n: number;
  max_n: number;
  min_score: number;
  confidence_floor: number;
  confidence_ceiling: number;
  user_dict_path: string | null;
  extra_terms: Record<string, string[]>;
}

export interface FastTextSettings {
  model_path: string | null;
  user_dict_path: string | null;
  min_confidence: number;
  top_k: number;
  label_prefix: string;
  segment_input: boolean;
}
