import type { Config } from "@pcse/profile";
import { searchTerms } from "@pcse/profile/internal";
import type { ProfileItem } from "@pcse/types";
import { settlePreferences } from "./conflicts.ts";
import { type Line, lineOfItem, makeLine } from "./line.ts";
import { indexDocuments, type Matches } from "./text-index.ts";

/** The stored lines as one project sees them. */
export interface ProjectLines {
  lines: Line[];
  /** Those of other projects. */
  elsewhere: Line[];
  /** How well each of `lines` matches a query. */
  search(query: string[]): Matches;
}

/** Gives each project's lines, which are built when they are first asked for. */
export function linesByProject(
  items: readonly ProfileItem[],
  config: Config,
): (project: string | undefined) => ProjectLines {
  const active = items
    .filter((item) => item.status === "active")
    .sort((a, b) => b.strength - a.strength || (a.id < b.id ? -1 : 1))
    .map((item) => ({ item, line: lineOfItem(item, config) }));
  const projects = new Set(active.map(({ item }) => item.project));
  const built = new Map<string | undefined, ProjectLines>();

  const build = (project: string | undefined): ProjectLines => {
    const preferences: ProfileItem[] = [];
    const freeText: Line[] = [];
    const elsewhere: Line[] = [];
    for (const { item, line } of active) {
      if (item.project !== undefined && item.project !== project) elsewhere.push(line);
      else if (line.code !== undefined) preferences.push(item);
      else freeText.push(line);
    }
    const lines = [...settlePreferences(preferences, config), ...barRepeats(freeText)];
    let search: ProjectLines["search"] | undefined;
    return {
      lines,
      elsewhere,
      search(query) {
        search ??= indexDocuments(lines.map((line) => searchTerms(line.substance)));
        return search(query);
      },
    };
  };

  return (wanted) => {
    // Projects with no items of their own share one entry, so that callers cannot grow the map.
    const project = projects.has(wanted) ? wanted : undefined;
    const lines = built.get(project) ?? build(project);
    built.set(project, lines);
    return lines;
  };
}

function barRepeats(lines: Line[]): Line[] {
  const seen = new Set<string>();
  return lines.map((line) => {
    if (seen.has(line.text)) return makeLine({ ...line, barred: "another line says the same" });
    seen.add(line.text);
    return line;
  });
}
