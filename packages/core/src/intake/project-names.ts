import { isWorktree } from "@pcse/transcripts";
import type { Decision, SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";

/** For a project that goes by another name than its sessions were read under: that name. */
export type ProjectNames = ReadonlyMap<string, string>;

/** Stands for the host and owner of a repository whose remote no session has shown yet. */
const ANY_REMOTE = "*/";

const lastPartOf = (name: string): string => name.split(/[\\/]/).findLast(Boolean) ?? name;

/** The merges in force, oldest first. */
export const mergesIn = (decisions: readonly Decision[]): Decision[] =>
  decisions
    .filter(({ action }) => action === "merge")
    .sort((a, b) => byCodePoint(a.at, b.at) || byCodePoint(a.item_id, b.item_id));

/** Every project's present name: by what the history shows, and then by the person's merges. */
export function projectNamesOf(
  records: readonly Pick<SessionRecord, "project" | "cwd">[],
  decisions: readonly Decision[],
): ProjectNames {
  const names = remotesOfWorktrees(records);
  for (const { project: into = "", merged = [] } of mergesIn(decisions)) {
    const members = new Set([into, ...merged].flatMap((name) => [name, names.get(name) ?? name]));
    for (const [name, present] of names) if (members.has(present)) names.set(name, into);
    for (const name of members) names.set(name, into);
    names.delete(into);
  }
  return names;
}

export function presentName(names: ProjectNames, project: string): string {
  const anyRemote = project.includes("/") ? names.get(ANY_REMOTE + lastPartOf(project)) : undefined;
  return names.get(project) ?? anyRemote ?? project;
}

export function withPresentName<Item extends { project?: string }>(item: Item, names: ProjectNames): Item {
  const project = item.project && presentName(names, item.project);
  return project === item.project ? item : { ...item, project };
}

export function withPresentNames(decision: Decision, names: ProjectNames): Decision {
  if (names.size === 0 || decision.action === "merge") return decision;
  const cites = decision.cites?.map((cite) => withPresentName(cite, names));
  return { ...withPresentName(decision, names), ...(cites && { cites }) };
}

/**
 * A worktree that is gone shows only its repository's name, and one that is there shows the remote. They are one
 * project, unless a folder of that name stands on its own, or several remotes end in it.
 */
function remotesOfWorktrees(records: readonly Pick<SessionRecord, "project" | "cwd">[]): Map<string, string> {
  const folders = new Map<string, Set<string | undefined>>();
  for (const { project, cwd } of records) {
    if (project !== undefined) folders.set(project, (folders.get(project) ?? new Set()).add(cwd));
  }
  const remotes = new Map<string, string[]>();
  for (const name of folders.keys()) {
    const repository = lastPartOf(name);
    if (repository !== name) remotes.set(repository, [...(remotes.get(repository) ?? []), name]);
  }

  const names = new Map<string, string>();
  for (const [name, own] of folders) {
    // A remote is in lower case, and a folder need not be.
    const [remote, another] = remotes.get(name.toLowerCase()) ?? [];
    if (name.includes("/") || another !== undefined) continue;
    const isOfRemote = (cwd: string | undefined): boolean =>
      cwd !== undefined &&
      (isWorktree(cwd) ||
        lastPartOf(cwd).startsWith(`${name}-`) ||
        folders.get(remote ?? "")?.has(cwd) === true);
    if (![...own].every(isOfRemote)) continue;
    if (remote) names.set(name, remote);
    else names.set(ANY_REMOTE + name.toLowerCase(), name);
  }
  return names;
}
