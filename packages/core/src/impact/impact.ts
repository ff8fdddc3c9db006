import { statSync } from "node:fs";
import { join } from "node:path";
import { type Briefing, createCompiler } from "@pcse/compiler";
import { readReminders, readStarts, readWithholding } from "@pcse/hooks/internal";
import type { Config } from "@pcse/profile";
import type { ProfileItem, SessionRecord } from "@pcse/types";
import { INSTRUCTION_FILES, readInstructions } from "../briefing/instructions.ts";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";
import { profileOf, scoredHistory } from "../memory/history.ts";
import { knownProjects, type Project } from "../memory/projects.ts";
import { compareEarlyOverhead, type EarlyOverhead, firstStarts } from "./early-overhead.ts";
import { countReminders, type Reminded } from "./reminded.ts";
import {
  countAround,
  createTimeline,
  type RuleImpact,
  repeatedDespiteBriefing,
  repeatedDespiteFile,
  type StillRepeated,
  type Timeline,
} from "./repetition.ts";

export interface Impact extends EarlyOverhead {
  /** Each active item. These are counts and no proof: an item is picked for recurring, and would fall anyway. */
  rules: RuleImpact[];
  still_repeated: StillRepeated[];
  /** The rules that the prompt hook gave, and how often each was broken all the same. */
  reminded?: Reminded[];
  /** The share of new sessions from which the briefing is now withheld. */
  withhold_share: number;
}

export async function impact(context: Context, userId: string): Promise<Impact> {
  const facts = await context.store.snapshot(userId);
  const history = scoredHistory(facts);
  return impactOf(context, userId, history, profileOf(context, facts, history).items);
}

export function impactOf(
  context: Context,
  userId: string,
  history: readonly SessionRecord[],
  all: readonly ProfileItem[],
): Impact {
  const items = all.filter(({ status }) => status !== "rejected");
  // This machine's hooks and folders say nothing about any other user.
  const home = userId === LOCAL_USER ? context.briefingsHome : undefined;
  const projects = userId === LOCAL_USER ? knownProjects(history, items) : [];
  const starts = firstStarts(home ? readStarts(home) : []);
  const timeline = createTimeline(history, starts);

  const stillRepeated = [
    ...despiteBriefings(items, timeline, context.config),
    ...projects.flatMap((project) => despiteFiles(items, timeline, project, context.config)),
  ];
  return {
    rules: items.flatMap((item) => countAround(item, timeline) ?? []),
    still_repeated: stillRepeated.sort((a, b) => b.times_since - a.times_since || b.times - a.times),
    reminded: countReminders(items, home ? readReminders(home) : [], timeline),
    ...compareEarlyOverhead(history, starts),
    withhold_share: home ? readWithholding(home).share : 0,
  };
}

function despiteBriefings(items: ProfileItem[], timeline: Timeline, config: Config): StillRepeated[] {
  const compiler = createCompiler(items, config);
  const briefings = new Map<string | undefined, Set<string>>();
  const idsFor = (project: string | undefined): Set<string> => {
    const ids = briefings.get(project) ?? takenIds(compiler.compile({ project }));
    briefings.set(project, ids);
    return ids;
  };
  return items.flatMap((item) =>
    repeatedDespiteBriefing(item, timeline, (project) => idsFor(project).has(item.id)),
  );
}

function despiteFiles(
  items: ProfileItem[],
  timeline: Timeline,
  { name, folder }: Project,
  config: Config,
): StillRepeated[] {
  if (folder === undefined) return [];
  // A proposal counts too: if the file holds it, it is written down, whether or not it was accepted.
  const saidHere = items
    .filter(({ evidence }) => evidence.some((said) => timeline.projectOf(said) === name))
    .map((item) => ({ ...item, status: "active" as const }));
  const compiler = createCompiler(saidHere, config);
  const linesBeyond = (alreadySaid: string): Set<string> =>
    takenIds(compiler.compile({ project: name, budget: Infinity, alreadySaid }));

  return INSTRUCTION_FILES.flatMap((fileName) => {
    const path = join(folder, fileName);
    const text = readInstructions(path);
    if (text === "") return [];
    const [all, unwritten] = [linesBeyond(""), linesBeyond(text)];
    const file = { path, project: name, changed: statSync(path).mtimeMs };
    return saidHere
      .filter(({ id }) => all.has(id) && !unwritten.has(id))
      .flatMap((item) => repeatedDespiteFile(item, timeline, file));
  });
}

const takenIds = ({ lines }: Briefing): Set<string> =>
  new Set(lines.filter(({ taken }) => taken).map(({ id }) => id));
