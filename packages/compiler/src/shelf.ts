import type { Config } from "@pcse/profile";
import type { ProfileItem } from "@pcse/types";
import { settlePreferences } from "./conflicts.ts";
import { type Line, lineOfItem, makeLine } from "./line.ts";
import { searchTerms } from "./terms.ts";
import { indexDocuments, type Matches } from "./text-index.ts";

/** The stored lines as one project sees them. */
export interface Shelf {
  lines: Line[];
  /** Those of other projects. */
  elsewhere: Line[];
  /** How well each of `lines` matches a query. */
  search(query: string[]): Matches;
}

/** Gives each project's shelf, which is built when it is first asked for. */
export function shelve(
  items: readonly ProfileItem[],
  config: Config,
): (project: string | undefined) => Shelf {
  const active = items
    .filter((item) => item.status === "active")
    .sort((a, b) => b.strength - a.strength || (a.id < b.id ? -1 : 1))
    .map((item) => ({ item, line: lineOfItem(item, config) }));
  const projects = new Set(active.map(({ item }) => item.project));
  const shelves = new Map<string | undefined, Shelf>();

  const build = (project: string | undefined): Shelf => {
    const preferences: ProfileItem[] = [];
    const freeText: Line[] = [];
    const elsewhere: Line[] = [];
    for (const { item, line } of active) {
      if (item.project !== undefined && item.project !== project) elsewhere.push(line);
      else if (line.code !== undefined) preferences.push(item);
      else freeText.push(line);
    }
    const lines = [...settlePreferences(preferences, config), ...barRepeats(freeText)];
    let search: Shelf["search"] | undefined;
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
    // Projects with no items of their own share one shelf, so that callers cannot grow the map.
    const project = projects.has(wanted) ? wanted : undefined;
    const shelf = shelves.get(project) ?? build(project);
    shelves.set(project, shelf);
    return shelf;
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
