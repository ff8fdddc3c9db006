import type { Config } from "@pcse/profile";
import { stem, words } from "@pcse/text";
import type { Line } from "./line.ts";
import { perConfig } from "./per-config.ts";

const UNLISTED_WEIGHT = 0.5;

const phrase = (text: string): string => ` ${words(text).map(stem).join(" ")} `;

const keywordsOf = perConfig((config) =>
  Object.entries(config.relevance_rules.tasks).map(([name, { keywords }]) => ({
    name,
    phrases: keywords.map(phrase).filter((each) => each.trim() !== ""),
  })),
);

/** The task types whose keywords a task holds, that of its first keyword first; else the default. */
export function taskTypes(task: string, config: Config): [string, ...string[]] {
  const text = phrase(task);
  const found = keywordsOf(config).flatMap(({ name, phrases }) => {
    const places = phrases.map((each) => text.indexOf(each)).filter((place) => place !== -1);
    return places.length > 0 ? [{ name, place: Math.min(...places) }] : [];
  });
  // On a tie the later type wins, so that a configuration's own can claim a shipped keyword.
  const [first = config.relevance_rules.default_task, ...others] = found
    .reverse()
    .sort((a, b) => a.place - b.place)
    .map(({ name }) => name);
  return [first, ...others];
}

/** How much a line matters to a task of these types. A term matters only where the task uses it. */
export function taskWeight(line: Line, types: readonly string[], config: Config): number {
  let weight = 0;
  for (const type of types) {
    const rule = config.relevance_rules.tasks[type];
    const listed = rule?.family_weights[line.family ?? line.kind] ?? rule?.axis_weights[line.axis ?? ""];
    weight = Math.max(weight, listed ?? (line.kind === "term" ? 0 : UNLISTED_WEIGHT));
  }
  return weight;
}
