import { join } from "node:path";
import { makePrivateFolder, parseObject, readIfPresent, replaceFile } from "./files.ts";
import type { Tool } from "./tool.ts";

const VERSION = 1;

export interface PreparedBriefing {
  /** Absent for the briefing of every project that has none of its own. */
  project?: string;
  /** Absent where it suits every tool. Tools read different instruction files, so theirs may differ. */
  tool?: Tool;
  /** Empty where there is nothing to say. */
  text: string;
}

export interface PreparedBriefings {
  briefings: PreparedBriefing[];
  /** How many proposals wait for `pcse review`. */
  proposals: number;
  /** The writer's own note of what they were made from, by which it can tell that they are still current. */
  basis?: string;
}

const pathIn = (home: string): string => join(home, "briefings.json");

/** Replaces all the prepared briefings at once, in a file that only its owner can read. */
export function writeBriefings(home: string, { briefings, proposals, basis }: PreparedBriefings): void {
  makePrivateFolder(home);
  const content = { version: VERSION, basis, proposals, briefings: withoutRedundant(briefings) };
  replaceFile(pathIn(home), `${JSON.stringify(content, null, 2)}\n`);
}

/** Undefined where none were prepared. Throws where the file is damaged, or is from a newer version. */
export function readBriefings(home: string): PreparedBriefings | undefined {
  const json = readIfPresent(pathIn(home));
  if (json === undefined) return undefined;
  const { version, briefings, proposals, basis } = parseObject(json) ?? {};
  if (Number(version) > VERSION) throw new Error(`${pathIn(home)} is from a newer version of pcse.`);
  if (version !== VERSION || !Array.isArray(briefings) || !briefings.every(hasText)) {
    throw new Error(`${pathIn(home)} is damaged. "pcse scan" writes it again.`);
  }
  return { briefings, proposals: Number(proposals) || 0, ...(typeof basis === "string" && { basis }) };
}

/** The project's own briefing, or else the one that holds everywhere. Never another project's. */
export function pickBriefing(
  briefings: readonly PreparedBriefing[],
  project: string | undefined,
  tool: Tool | undefined,
): string {
  const own = briefings.filter((briefing) => briefing.project === project);
  const candidates = own.length > 0 ? own : briefings.filter((briefing) => briefing.project === undefined);
  const forTool = (wanted?: Tool): PreparedBriefing | undefined =>
    candidates.find((briefing) => briefing.tool === wanted);
  return (forTool(tool) ?? forTool())?.text ?? "";
}

// Most projects have no rule of their own. Leaving them out keeps the file small however long the history is.
function withoutRedundant(briefings: readonly PreparedBriefing[]): PreparedBriefing[] {
  const everywhere = briefings.filter(({ project }) => project === undefined);
  const signature = (group: readonly PreparedBriefing[]): string =>
    JSON.stringify(group.map(({ tool, text }) => [tool, text]));
  const groups = new Map<string, PreparedBriefing[]>();
  for (const briefing of briefings) {
    if (briefing.project === undefined) continue;
    groups.set(briefing.project, [...(groups.get(briefing.project) ?? []), briefing]);
  }
  const distinct = [...groups.values()].filter((group) => signature(group) !== signature(everywhere));
  return [...everywhere, ...distinct.flat()];
}

const hasText = (value: { text?: unknown } | null): boolean => typeof value?.text === "string";
