import { anchorsOf, type Entry } from "./group.ts";

/** The routines that only repeat some rules, as "create a feature branch" does "work on a feature branch". */
export function redundantRoutines(rules: readonly Entry[], entries: readonly Entry[]): Entry[] {
  const ruled = new Set(rules.flatMap((entry) => (entry.kind === "rule" ? anchorsOf(entry) : [])));
  return entries.filter(
    ({ kind, thread, mentions }) =>
      kind === "routine" &&
      !thread &&
      mentions.filter(({ evidence }) => evidence.topics?.some((topic) => ruled.has(topic))).length * 2 >
        mentions.length,
  );
}
