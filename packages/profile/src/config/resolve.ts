import { PcseError } from "@pcse/types";
import { isObject } from "@pcse/util";
import * as v from "valibot";
import type { Config } from "./config.ts";
import { checkConsistency } from "./consistency.ts";
import { defaultConfig } from "./defaults.ts";
import { configMistake } from "./mistake.ts";
import { FILE_SCHEMAS } from "./schema.ts";

const IGNORED_FILE = "app";

/** The defaults with the given files, by name without `.json`, laid over them. */
export function resolveConfig(files: Record<string, unknown>): Config {
  const config = structuredClone(defaultConfig);
  for (const [name, content] of Object.entries(files)) {
    if (name === IGNORED_FILE) continue;
    if (!isFileName(name)) {
      const known = [...Object.keys(FILE_SCHEMAS), IGNORED_FILE].map((each) => `${each}.json`).join(", ");
      throw new PcseError("invalid_input", `${name}.json is not a configuration file. They are: ${known}.`);
    }
    layOver(config[name], parseFile(name, content));
  }
  completeNewEntries(config);
  checkConsistency(config);
  return config;
}

function isFileName(name: string): name is keyof Config {
  return Object.hasOwn(FILE_SCHEMAS, name);
}

function parseFile(name: keyof Config, content: unknown): Record<string, unknown> {
  const result = v.safeParse(FILE_SCHEMAS[name], content, { abortEarly: true });
  if (result.success) return result.output;

  const [issue] = result.issues;
  const key = (issue.path ?? [])
    .map((step, index) => (typeof step.key === "number" ? `[${step.key}]` : `${index ? "." : ""}${step.key}`))
    .join("");
  if (issue.input === undefined) throw configMistake(name, key, "is missing");
  if (issue.expected === "never") throw configMistake(name, key, `is not a setting. ${issue.message}`);
  throw configMistake(
    name,
    key,
    `must be ${issue.message}, but is ${JSON.stringify(issue.input).slice(0, 40)}`,
  );
}

/** Objects merge key by key. Anything else, a list too, replaces the default. */
function layOver(base: object, given: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(given)) {
    const existing: unknown = Object.hasOwn(base, key) ? Reflect.get(base, key) : undefined;
    if (isObject(existing) && isObject(value)) layOver(existing, value);
    else Reflect.set(base, key, value);
  }
}

/** A code, an axis or a task that the defaults lack may be given in part, too. */
function completeNewEntries(config: Config): void {
  for (const [code, entry] of Object.entries(config.profile_codes.codes)) {
    entry.prompt_instruction ??= entry.description;
    entry.description ??= entry.prompt_instruction;
    if (!entry.description)
      throw configMistake("profile_codes", `codes.${code}.prompt_instruction`, "is missing");
  }
  for (const axis of Object.values(config.coordinate_system.axes)) {
    axis.range ??= [0, 1];
    for (const key of ["description", "low", "medium", "high"] as const) axis[key] ??= "";
  }
  for (const task of Object.values(config.relevance_rules.tasks)) {
    task.keywords ??= [];
    task.axis_weights ??= {};
    task.family_weights ??= {};
  }
}
