import type { Briefing } from "@pcse/compiler";
import { cuesOf } from "@pcse/compiler/internal";
import { TOOLS } from "@pcse/hooks";
import type { PreparedRule, RuleGroup } from "@pcse/hooks/internal";
import type { ProfileItem } from "@pcse/types";
import type { Project } from "../memory/projects.ts";
import type { BriefingRequest } from "./assemble.ts";
import { instructionsIn } from "./instructions.ts";

/** What the prompt hook chooses from: every line that a briefing without a budget would hold, with its cues. */
export function indexRules(
  items: readonly ProfileItem[],
  projects: readonly Project[],
  briefingFor: (request: BriefingRequest) => Briefing,
): RuleGroup[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const linesFor = (project: Project | undefined, alreadySaid = ""): Map<string, string> => {
    const { lines } = briefingFor({ project, alreadySaid, budget: Infinity });
    return new Map(lines.filter(({ taken, text }) => taken && text !== "").map(({ id, text }) => [id, text]));
  };
  const prepare = ([id, text]: [string, string]): PreparedRule[] => {
    const item = byId.get(id);
    // A measured habit is no instruction of the person's, so no prompt calls for it.
    return item && !item.measured ? [{ id, line: `- ${text}`, cues: cuesOf(item) }] : [];
  };

  const everywhere = linesFor(undefined);
  const groups = projects.flatMap((project): RuleGroup[] => {
    const here = linesFor(project);
    const rules = [...here].filter(([id, text]) => everywhere.get(id) !== text).flatMap(prepare);
    const overridden = [...everywhere].filter(([id, text]) => here.get(id) !== text).map(([id]) => id);
    const written = writtenIn(project, [...here.keys()], (text) => linesFor(project, text));
    const hasOwn = rules.length + overridden.length + Object.keys(written).length > 0;
    return hasOwn ? [{ of: project.name, rules, overridden, written }] : [];
  });
  return [{ of: null, rules: [...everywhere].flatMap(prepare) }, ...groups];
}

function writtenIn(
  { folder }: Project,
  ids: string[],
  linesBeyond: (instructions: string) => Map<string, string>,
): NonNullable<RuleGroup["written"]> {
  if (!folder || ids.length === 0) return {};
  // Several tools read the same file.
  const byText = new Map<string, string[]>([["", []]]);
  return Object.fromEntries(
    TOOLS.flatMap((tool) => {
      const text = instructionsIn(folder, tool);
      if (!byText.has(text)) {
        const unwritten = linesBeyond(text);
        byText.set(
          text,
          ids.filter((id) => !unwritten.has(id)),
        );
      }
      const written = byText.get(text) ?? [];
      return written.length > 0 ? [[tool, written]] : [];
    }),
  );
}
