import { AXES } from "../catalogue/axes.ts";
import { CODES } from "../catalogue/codes.ts";
import { TASKS } from "../catalogue/tasks.ts";
import type { Config } from "./config.ts";

export const defaultConfig: Config = {
  profile_codes: { version: "1", codes: CODES },
  coordinate_system: { version: "1", axes: AXES },
  extractor_rules: { rules: [] },
  light_extractor: {
    sources: { rules: true, ngram: true, fasttext: true },
    ngram: {
      min_n: 1,
      max_n: 3,
      min_score: 0.8,
      confidence_floor: 0.6,
      confidence_ceiling: 0.8,
      user_dict_path: null,
      extra_terms: {},
    },
    fasttext: {
      model_path: null,
      user_dict_path: null,
      min_confidence: 0.7,
      top_k: 3,
      label_prefix: "__label__",
      segment_input: true,
    },
  },
  gateway_rules: {
    thresholds: { min_confidence_long_term: 0.7, min_confidence_session: 0.4 },
    sensitive_categories: ["health", "religion", "politics", "sexuality", "finances", "identity_numbers"],
    write_policy: {
      require_evidence: true,
      reject_sensitive_by_default: true,
      current_instruction_overrides_profile: true,
    },
  },
  relevance_rules: {
    default_task: "general",
    max_active_profile_codes: 12,
    min_relevance_score: 0.12,
    fusion_weights: { task: 0.3, bm25: 0.15, tfidf: 0.1, current: 0.35, strength: 0.1 },
    current_candidate_source_weights: { rules: 1, ngram: 0.8, fasttext: 0.7 },
    tasks: TASKS,
  },
  compiler_rules: {
    axis_discretization: { low: [0, 0.35], medium: [0.35, 0.65], high: [0.65, 1] },
    max_active_profile_codes: 12,
    priority_order: ["rule", "preference", "routine", "term", "finding"],
    rendering: {
      include_profile_policy: false,
      include_natural_language_controls: true,
      include_raw_codes: false,
    },
  },
};
