import type { Tool } from "./tool.ts";

/** An active item, ready to be matched against a prompt. */
export interface PreparedRule {
  id: string;
  /** As a briefing prints it, with its dash. */
  line: string;
  /** The terms that call for it, each with its weight. */
  cues: Record<string, number>;
}

/** The rules of one project, or those that hold everywhere. */
export interface RuleGroup {
  /** The project's name, or null for everywhere. */
  of: string | null;
  rules: PreparedRule[];
  /** For each tool, the ids of the rules that the project's instruction files give it anyway. */
  written?: Partial<Record<Tool, string[]>>;
  /** The ids of rules that hold elsewhere, but give way to this project's own. */
  overridden?: string[];
}

export interface ProjectRules {
  rules: PreparedRule[];
  written: string[];
}

export function isRuleGroup(value: unknown): value is RuleGroup {
  const rules = (value as RuleGroup | null)?.rules;
  return (
    Array.isArray(rules) &&
    rules.every((rule) => typeof rule?.line === "string" && rule.cues instanceof Object)
  );
}

/** The project's own rules, then those that hold everywhere. Never another project's. */
export function rulesFor(
  groups: readonly RuleGroup[],
  project: string | undefined,
  tool: Tool,
): ProjectRules {
  const own = groups.find(({ of }) => of === project);
  const everywhere = groups.find(({ of }) => of === null)?.rules ?? [];
  return {
    rules: [...(own?.rules ?? []), ...everywhere.filter(({ id }) => !own?.overridden?.includes(id))],
    written: own?.written?.[tool] ?? [],
  };
}
