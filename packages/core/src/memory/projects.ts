import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { projectOf } from "@pcse/transcripts";
import { PcseError, type SessionRecord } from "@pcse/types";
import { expectString } from "@pcse/types/internal";
import { byCodePoint } from "@pcse/util";
import { LOCAL_USER } from "../context/location.ts";
import { type ProjectNames, presentName } from "../intake/project-names.ts";

export interface Project {
  name: string;
  /** Where it is on this machine, if it is. */
  folder?: string | undefined;
}

export type Workplace = Pick<SessionRecord, "project" | "cwd">;

const EXPLICIT_PATH = /^\.{1,2}(?:$|[\\/])/;

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The top of the repository that holds a folder, or else the folder. */
export function rootOf(start: string): string {
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(resolve(folder, ".git"))) return folder;
  }
  return start;
}

/** Every project that the history or an item names, each with the last of its folders that is still there. */
export function knownProjects(history: readonly Workplace[], items: readonly Workplace[]): Project[] {
  const folders = new Map<string, Set<string>>();
  for (const { project, cwd } of [...history.toReversed(), ...items]) {
    if (project === undefined) continue;
    const seen = folders.get(project) ?? new Set();
    // A network path is skipped, since looking at it would contact another machine.
    folders.set(project, cwd && isAbsolute(cwd) && !/^[\\/]{2}/.test(cwd) ? seen.add(cwd) : seen);
  }
  return [...folders]
    .map(([name, seen]) => {
      const folder = [...seen].find(isFolder);
      return { name, folder: folder && rootOf(folder) };
    })
    .sort((a, b) => byCodePoint(a.name, b.name));
}

export function projectFor(
  userId: string,
  given: string | undefined,
  history: readonly Workplace[],
  items: readonly Workplace[],
  names: ProjectNames = new Map(),
): Project | undefined {
  if (!given) return undefined;
  const name = expectString(given, "project");
  // Another user's folders are not on this machine, and they must not be able to look into its files.
  if (userId !== LOCAL_USER) return { name: presentName(names, name) };
  const found = findProject(names.get(name) ?? name, knownProjects(history, items));
  return { ...found, name: presentName(names, found.name) };
}

/** The project that a person means by a name, a folder, or the end of a name: "shop" for github.com/acme/shop. */
function findProject(given: string, known: readonly Project[]): Project {
  const isPath = isAbsolute(given) || EXPLICIT_PATH.test(given);
  const exact = known.find(({ name }) => name === given);
  if (exact && !isPath) return exact;
  // An absolute path may be a transcript's, from another machine. A relative one that is missing is a slip.
  if (EXPLICIT_PATH.test(given) && !isFolder(given)) {
    throw new PcseError("not_found", `${given} is not a folder. Give a project's folder or its name.`, {
      field: "project",
    });
  }
  if (isPath || isFolder(given)) return { name: projectOf(resolve(given)), folder: resolve(given) };

  const matches = known.filter(({ name }) => `/${name}`.toLowerCase().endsWith(`/${given}`.toLowerCase()));
  if (matches.length <= 1) return matches[0] ?? { name: given };
  const names = matches.map(({ name }) => name).join(", ");
  throw new PcseError("invalid_input", `"${given}" fits several projects. Name one in full: ${names}`, {
    field: "project",
  });
}
