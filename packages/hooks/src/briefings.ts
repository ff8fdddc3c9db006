import { join } from "node:path";
import { replaceFile } from "@pcse/util/replace-file";
import { fs, makePrivateFolder, parseObject, readIfPresent } from "./files.ts";
import { isRuleGroup, type ProjectRules, type RuleGroup, rulesFor } from "./prepared-rules.ts";
import { preparedName } from "./project-names.ts";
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
  /** What the prompt hook chooses from. Release 0.1.0 wrote none, and passes over them. */
  rules?: RuleGroup[];
  /** How many proposals wait for `pcse review`. */
  proposals: number;
  /** The writer's own note of what they were made from, by which it can tell that they are still current. */
  basis?: string;
  /** What the writer keeps for making other briefings. It is in this file so that it never outlives the rest. */
  outline?: unknown;
}

const pathIn = (home: string): string => join(home, "briefings.json");

/** Replaces all the prepared briefings at once, in a file that only its owner can read. */
export function writeBriefings(
  home: string,
  { briefings, rules = [], proposals, basis, outline }: PreparedBriefings,
): void {
  makePrivateFolder(home);
  // JSON with one briefing or group of rules a line, so that a hook can parse only the lines that it needs.
  const lines = withoutRedundant(briefings).map(({ project, tool, text }) =>
    JSON.stringify({ project, tool, text }),
  );
  const groups = rules.map(({ of, ...group }) => JSON.stringify({ of, ...group }));
  const content = [
    `{"version":${VERSION},"proposals":${proposals},"briefings":[`,
    lines.join(",\n"),
    `],"basis":${JSON.stringify(basis ?? null)},"outline":${JSON.stringify(outline ?? null)},"rules":[`,
    groups.join(",\n"),
    "]}\n",
  ];
  replaceFile(pathIn(home), content.join("\n"), { isPrivate: true });
}

/** Undefined where none were prepared. Throws where the file is damaged, or is from a newer version. */
export function readBriefings(home: string): PreparedBriefings | undefined {
  const json = readIfPresent(pathIn(home));
  if (json === undefined) return undefined;
  const { version, briefings, rules = [], proposals, basis, outline } = parseObject(json) ?? {};
  if (Number(version) > VERSION) throw new Error(`${pathIn(home)} is from a newer version of pcse.`);
  const isWhole =
    Array.isArray(briefings) && briefings.every(hasText) && Array.isArray(rules) && rules.every(isRuleGroup);
  if (version !== VERSION || !isWhole) {
    throw new Error(`${pathIn(home)} is damaged. "pcse scan" writes it again.`);
  }
  return {
    briefings,
    rules,
    proposals: Number(proposals) || 0,
    ...(typeof basis === "string" && { basis }),
    ...(outline ? { outline } : {}),
  };
}

/** The project's own briefing, or else the one that holds everywhere. Never another project's. */
export function findBriefing(
  home: string,
  project: string | undefined,
  tool: Tool,
): { text: string; proposals: number } {
  const { briefings = [], proposals = 0 } = skim(home, project) ?? readBriefings(home) ?? {};
  const own = briefings.filter((briefing) => briefing.project === project);
  const candidates = own.length > 0 ? own : briefings.filter((briefing) => briefing.project === undefined);
  const forTool = (wanted?: Tool): PreparedBriefing | undefined =>
    candidates.find((briefing) => briefing.tool === wanted);
  return { text: (forTool(tool) ?? forTool())?.text ?? "", proposals };
}

/** What a start hook would give in a project, named as `projectOf` names it, and how many proposals wait. */
export const preparedBriefing = (
  home: string,
  project: string,
  tool: Tool,
): { text: string; proposals: number } => findBriefing(home, preparedName(home, project), tool);

export function findRules(home: string, project: string | undefined, tool: Tool): ProjectRules {
  return rulesFor(skimRules(home, project) ?? readBriefings(home)?.rules ?? [], project, tool);
}

/** When the briefings were last written, in milliseconds since 1970. */
export const preparedAt = (home: string): number =>
  fs.statSync(pathIn(home), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function skimRules(home: string, project: string | undefined): RuleGroup[] | undefined {
  const bytes = readLaidOut(home)?.bytes;
  if (!bytes) return undefined;
  const groups: unknown[] = [null, project].flatMap((of) => {
    const at = bytes.indexOf(`\n{"of":${JSON.stringify(of)},`);
    return at === -1 ? [] : [parseObject(lineAt(bytes, at + 1).replace(/,$/, ""))];
  });
  return groups.every(isRuleGroup) ? groups : undefined;
}

/** Undefined unless the file is laid out as `writeBriefings` leaves it. */
function readLaidOut(home: string): { bytes: Buffer; proposals: number } | undefined {
  if (!fs.existsSync(pathIn(home))) return undefined;
  const bytes = fs.readFileSync(pathIn(home));
  const head = parseObject(`${lineAt(bytes, 0)}]}`);
  if (head?.version !== VERSION || bytes.lastIndexOf('\n],"basis":') === -1) return undefined;
  return { bytes, proposals: Number(head.proposals) || 0 };
}

const lineAt = (bytes: Buffer, start: number): string =>
  bytes.toString("utf8", start, bytes.indexOf("\n", start));

/** Only what one project can need. */
function skim(home: string, project: string | undefined): PreparedBriefings | undefined {
  const { bytes, proposals = 0 } = readLaidOut(home) ?? {};
  if (!bytes) return undefined;
  const lines: string[] = [];
  for (
    let at = bytes.indexOf("\n{");
    isForEveryProject(lineAt(bytes, at + 1));
    at = bytes.indexOf("\n", at + 1)
  ) {
    lines.push(lineAt(bytes, at + 1));
  }
  const mark = `\n{"project":${JSON.stringify(project)},`;
  for (let at = bytes.indexOf(mark); at !== -1; at = bytes.indexOf(mark, at + 1))
    lines.push(lineAt(bytes, at + 1));

  const briefings: unknown[] = lines.map((line) => parseObject(line.replace(/,$/, "")));
  return briefings.every(hasText) ? { briefings, proposals } : undefined;
}

const isForEveryProject = (line: string): boolean => /^\{"(tool|text)":/.test(line);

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

const hasText = (value: unknown): value is PreparedBriefing =>
  typeof (value as PreparedBriefing | null)?.text === "string";

export const hasBriefings = (home: string): boolean => fs.existsSync(pathIn(home));

export function removeBriefings(home: string): void {
  fs.rmSync(pathIn(home), { force: true });
}
