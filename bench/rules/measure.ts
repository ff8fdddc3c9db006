// The measure of proposed rules that ../shared/people/README.md defines.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { ProfileItem, Session } from "@pcse/types";

const SHARED = new URL("../../../shared/", import.meta.url);
const FEWEST_SESSIONS = 8;
const FEWEST_TURNS = 100;
/** Nothing is chosen by these people's figures. */
const HELD_OUT = new Set("r01 r03 r05 r07 r09 r10 r11 r41 r12 r13 r15 r16 r18".split(" "));

export interface LabelledRule {
  person: string;
  rule: string;
  evidence: string[];
}

export interface Person {
  name: string;
  /** The file of their sessions. */
  path: string;
  isHeldOut: boolean;
  /** They have enough sessions and turns to be measured. */
  isMeasured: boolean;
  sessions: (Session & { session_id: string })[];
  /** Best first. */
  rules: LabelledRule[];
}

function readLines<Line>(path: string): Line[] {
  const lines = readFileSync(new URL(path, SHARED), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export function readPeople(): Person[] {
  const rules = readLines<LabelledRule>("people/rules.jsonl");
  return ["corpus", "people"].flatMap((folder) =>
    readdirSync(new URL(`${folder}/sessions/`, SHARED))
      // Each of these files holds the chats of many people.
      .filter((file) => !file.startsWith("chat-"))
      .map((file) => {
        const name = file.replace(".jsonl", "");
        const sessions = readLines<Person["sessions"][number]>(`${folder}/sessions/${file}`);
        const turns = sessions
          .flatMap(({ exchanges }) => exchanges)
          .filter(({ via }) => via !== "machine").length;
        return {
          name,
          path: fileURLToPath(new URL(`${folder}/sessions/${file}`, SHARED)),
          isHeldOut: HELD_OUT.has(name),
          isMeasured: sessions.length >= FEWEST_SESSIONS && turns >= FEWEST_TURNS,
          sessions,
          rules: rules.filter(({ person }) => person === name),
        };
      }),
  );
}

export interface Tally {
  /** Among the first five proposals. */
  hits: number;
  shown: number;
  /** Among the first five labelled rules. */
  found: number;
  labelled: number;
}

export interface Marks extends Tally {
  /** For each of the first ten proposals, the labelled rule that it took. */
  taken: (LabelledRule | undefined)[];
}

/** Marks a person's proposals, best first. One that fits several free rules takes the one that it fits best. */
export function mark(
  proposals: readonly Pick<ProfileItem, "evidence">[],
  rules: readonly LabelledRule[],
): Marks {
  const taken: Marks["taken"] = [];
  for (const { evidence } of proposals.slice(0, 10)) {
    const sharedWith = (rule: LabelledRule): number =>
      evidence.filter(({ exchange_id }) => rule.evidence.includes(exchange_id)).length;
    const fitting = rules.filter(
      (rule) => !taken.includes(rule) && sharedWith(rule) > 0 && 2 * sharedWith(rule) >= evidence.length,
    );
    taken.push(fitting.sort((a, b) => sharedWith(b) - sharedWith(a))[0]);
  }
  const [shown, labelled] = [taken.slice(0, 5), rules.slice(0, 5)];
  const found = labelled.filter((rule) => taken.includes(rule)).length;
  return { taken, hits: shown.filter(Boolean).length, shown: shown.length, found, labelled: labelled.length };
}

/** The pooled figures, as a line to print. */
export function summarise(tallies: readonly Tally[]): string {
  const share = (part: keyof Tally, whole: keyof Tally): string => {
    const [some = 0, all = 0] = [part, whole].map((name) =>
      tallies.reduce((sum, tally) => sum + tally[name], 0),
    );
    return `${part} ${some} of ${all}${all > 0 ? ` (${Math.round((100 * some) / all)}%)` : ""}`;
  };
  return `${share("hits", "shown")}, ${share("found", "labelled")}`;
}
