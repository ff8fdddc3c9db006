// Writes src/reminders/word-spread.generated.ts: npx tsx --conditions=pcse-source scripts/count-words.ts FILE.jsonl…
// Each file holds sessions in PCSE's own format, with a `project`.
import { readFileSync, writeFileSync } from "node:fs";
import { ownWords } from "@pcse/text";
import type { Session } from "@pcse/types";
import { isOccasion, termsOf } from "../src/reminders/terms.ts";

const VAGUE_SHARE = 1 / 2;
const COMMON_SHARE = 1 / 9;

const projectsByTerm = new Map<string, Set<string | undefined>>();
const projects = new Set<string | undefined>();
for (const line of process.argv.slice(2).flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))) {
  const { project, exchanges } = JSON.parse(line) as Session;
  projects.add(project);
  for (const { key } of exchanges.flatMap(({ user }) => termsOf(ownWords(user ?? "")))) {
    if (!isOccasion(key) && /^\D\D/.test(key))
      projectsByTerm.set(key, (projectsByTerm.get(key) ?? new Set()).add(project));
  }
}

const termsWithin = (low: number, high: number): string =>
  [...projectsByTerm]
    .filter(([, { size }]) => size >= low * projects.size && size < high * projects.size)
    .map(([term]) => term)
    .sort()
    .join(" ");

writeFileSync(
  new URL("../src/reminders/word-spread.generated.ts", import.meta.url),
  `// Written by scripts/count-words.ts, from the prompts of ${projects.size} projects.

/** Stems that half of the projects use, or more. */
export const VAGUE: string = ${JSON.stringify(termsWithin(VAGUE_SHARE, Infinity))};

/** Stems that a ninth of them use, or more. */
export const COMMON: string = ${JSON.stringify(termsWithin(COMMON_SHARE, VAGUE_SHARE))};
`,
);
