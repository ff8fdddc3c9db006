import { familyOf } from "../catalogue/codes.ts";
import type { Config } from "./config.ts";
import { configMistake } from "./mistake.ts";

const FREE_TEXT_KINDS = ["rule", "routine", "term", "finding"];
const UNKNOWN_CODE = "which is not in the catalogue. Add it to profile_codes.json, or correct it";

/** Finds the mistakes that lie between keys: a name that nothing defines, or bounds the wrong way round. */
export function checkConsistency(config: Config): void {
  checkCodes(config);
  checkTasks(config);
  checkBounds(config);
}

function checkCodes({ profile_codes: { codes }, extractor_rules, light_extractor }: Config): void {
  for (const code of Object.keys(codes)) {
    if (/\s/.test(code) || code === "")
      throw configMistake("profile_codes", `codes.${code}`, "must be one word");
  }
  for (const [index, { label }] of extractor_rules.rules.entries()) {
    if (Object.hasOwn(codes, label)) continue;
    throw configMistake("extractor_rules", `rules[${index}].label`, `is ${label}, ${UNKNOWN_CODE}`);
  }
  for (const code of Object.keys(light_extractor.ngram.extra_terms)) {
    if (Object.hasOwn(codes, code)) continue;
    throw configMistake("light_extractor", `ngram.extra_terms.${code}`, `names a code ${UNKNOWN_CODE}`);
  }
}

function checkTasks({
  relevance_rules: { tasks, default_task },
  coordinate_system,
  profile_codes,
}: Config): void {
  const expectAmong = (name: string, known: string[], key: string): void => {
    if (!known.includes(name))
      throw configMistake("relevance_rules", key, `must name one of: ${known.join(", ")}`);
  };
  const axes = Object.keys(coordinate_system.axes);
  const families = [...new Set(Object.keys(profile_codes.codes).map(familyOf)), ...FREE_TEXT_KINDS];

  expectAmong(default_task, Object.keys(tasks), "default_task");
  for (const [name, task] of Object.entries(tasks)) {
    for (const axis of Object.keys(task.axis_weights)) {
      expectAmong(axis, axes, `tasks.${name}.axis_weights.${axis}`);
    }
    for (const family of Object.keys(task.family_weights)) {
      expectAmong(family, families, `tasks.${name}.family_weights.${family}`);
    }
  }
}

function checkBounds({ light_extractor: { ngram }, relevance_rules }: Config): void {
  if (ngram.min_n > ngram.max_n) {
    throw configMistake("light_extractor", "ngram.min_n", `must not be above ngram.max_n (${ngram.max_n})`);
  }
  if (ngram.confidence_floor > ngram.confidence_ceiling) {
    const problem = `must not be above ngram.confidence_ceiling (${ngram.confidence_ceiling})`;
    throw configMistake("light_extractor", "ngram.confidence_floor", problem);
  }
  if (Object.values(relevance_rules.fusion_weights).every((weight) => weight === 0)) {
    throw configMistake("relevance_rules", "fusion_weights", "must have a weight above 0");
  }
}
