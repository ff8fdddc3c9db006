import { isObject } from "@pcse/util";
import * as v from "valibot";

// Each message is what was expected. Valibot takes a list for an object, so that is checked first.
const anObject = v.custom<Record<string, unknown>>(isObject, "an object");
const exactly = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, `The settings there are: ${Object.keys(entries).join(", ")}`);
const part = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(anObject, v.partial(exactly(entries)) as v.GenericSchema<Record<string, unknown>>);
const table = (value: v.GenericSchema) => v.pipe(anObject, v.record(v.string(), value));
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, "a list");

const RATIO = "a number from 0 to 1";
const WEIGHT = "a number of 0 or more";
const RANGE = "a range such as [0, 0.35], rising and within 0 to 1";

const text = v.string("a string");
const word = v.pipe(text, v.trim(), v.normalize("NFC"), v.nonEmpty("a string that is not empty"));
const flag = v.boolean("true or false");
const ratio = v.pipe(v.number(RATIO), v.minValue(0, RATIO), v.maxValue(1, RATIO));
const weight = v.pipe(v.number(WEIGHT), v.finite(WEIGHT), v.minValue(0, WEIGHT));
const whole = (least: number) => {
  const expected = `a whole number of ${least} or more`;
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(least, expected));
};
const range = v.pipe(
  v.array(ratio, RANGE),
  v.check(([from = 1, to = -1, extra]) => from <= to && extra === undefined, RANGE),
);
const path = v.nullable(v.string("a path or null"));
const version = v.pipe(v.union([v.string(), v.number()], "a string or a number"), v.transform(String));

/** What each file may hold. Every key is optional, since a file is laid over the defaults. */
export const FILE_SCHEMAS = {
  profile_codes: part({ version, codes: table(part({ description: word, prompt_instruction: word })) }),
  coordinate_system: part({
    version,
    axes: table(part({ description: text, range, low: text, medium: text, high: text })),
  }),
  extractor_rules: part({
    version,
    rules: list(
      v.pipe(anObject, exactly({ label: word, keywords: list(word), confidence: v.optional(ratio, 0.8) })),
    ),
  }),
  light_extractor: part({
    version,
    sources: part({ rules: flag, ngram: flag, fasttext: flag }),
    ngram: part({
      min_n: whole(1),
      max_n: whole(1),
      min_score: ratio,
      confidence_floor: ratio,
      confidence_ceiling: ratio,
      user_dict_path: path,
      extra_terms: table(list(word)),
    }),
    fasttext: part({
      model_path: path,
      user_dict_path: path,
      min_confidence: ratio,
      top_k: whole(1),
      label_prefix: word,
      segment_input: flag,
    }),
  }),
  gateway_rules: part({
    version,
    thresholds: part({ min_confidence_long_term: ratio, min_confidence_session: ratio }),
    sensitive_categories: list(word),
    write_policy: part({
      require_evidence: flag,
      reject_sensitive_by_default: flag,
      current_instruction_overrides_profile: flag,
    }),
  }),
  relevance_rules: part({
    version,
    default_task: word,
    max_active_profile_codes: whole(0),
    min_relevance_score: ratio,
    fusion_weights: part({ task: weight, bm25: weight, tfidf: weight, current: weight, strength: weight }),
    current_candidate_source_weights: part({ rules: weight, ngram: weight, fasttext: weight }),
    tasks: table(part({ keywords: list(word), axis_weights: table(weight), family_weights: table(weight) })),
  }),
  compiler_rules: part({
    version,
    axis_discretization: part({ low: range, medium: range, high: range }),
    max_active_profile_codes: whole(0),
    priority_order: list(word),
    rendering: part({
      include_profile_policy: flag,
      include_natural_language_controls: flag,
      include_raw_codes: flag,
    }),
  }),
};
