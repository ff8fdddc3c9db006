import { LONGEST_PATH, normalizeRemote, repositoryAround, repositoryAt } from "./git.ts";
import { type Layout, layoutOf } from "./layouts.ts";
import { isHome, isShelf, leafOf, parentOf, plainFolder } from "./paths.ts";

// A session-start hook loads this file, and importing a built-in as a module costs it milliseconds.
const { existsSync, readdirSync } = process.getBuiltinModule("node:fs");
const { isAbsolute } = process.getBuiltinModule("node:path");

/** What a transcript says of where it was written. It counts only where the folder is gone. */
export interface ProjectTrace {
  /** The address of the git remote. */
  remote?: string | undefined;
  /** The folder of the repository that the worktree was made from. */
  repository?: string | undefined;
  branch?: string | undefined;
  /** The name of a repository to which the session sent a pull request. That may be another project's. */
  pullRequestTo?: string | undefined;
}

/** The project of a session that ran in the home folder itself. */
export const HOME_PROJECT = "~";
const CACHE_SIZE = 1000;
const CACHE_MILLISECONDS = 10_000;
const MOST_SIBLINGS = 20;
const cache = new Map<string, { project: string; until: number }>();

/**
 * A name for the project in a folder that is the same across worktrees and machines: its git remote, such as
 * `github.com/acme/shop`, else its repository's name, else its own. The folder need not exist.
 */
export const projectOf = (cwd: string): string => tracedProject(cwd, {});

/** As `projectOf`, with the help of what the transcript records. */
export function tracedProject(cwd: string, trace: ProjectTrace): string {
  const now = Date.now();
  const key = [cwd, trace.remote, trace.repository, trace.branch, trace.pullRequestTo].join("\0");
  const cached = cache.get(key);
  if (cached && now < cached.until) return cached.project;
  if (cache.size >= CACHE_SIZE) cache.clear();
  const project = nameOf(portable(cwd), trace) || cwd;
  cache.set(key, { project, until: now + CACHE_MILLISECONDS });
  return project;
}

/** Whether a folder lies where worktrees are kept. */
export const isWorktree = (cwd: string): boolean => layoutOf(portable(cwd)) !== undefined;

function portable(cwd: string): string {
  const path = plainFolder(cwd.slice(0, LONGEST_PATH)).replaceAll("\\", "/");
  return path.replace(/(?<!\/)\/+$/, "");
}

/** A relative or foreign path says nothing about this disk, and a network path is not ours to call on. */
const isLocal = (path: string): boolean => isAbsolute(path) && !path.startsWith("//");

const isOnDisk = (path: string): boolean => isLocal(path) && existsSync(path);

const nameOfFolder = (path: string): string =>
  (isLocal(path) ? repositoryAround(path) : undefined) ?? (isHome(path) ? HOME_PROJECT : leafOf(path));

function nameOf(path: string, trace: ProjectTrace): string {
  const isThere = isOnDisk(path);
  const own = isThere ? repositoryAround(path) : undefined;
  if (own) return own;
  const remote = trace.remote && normalizeRemote(trace.remote);
  if (remote) return remote;
  if (trace.repository && portable(trace.repository) !== path) return projectOf(trace.repository);

  const layout = layoutOf(path, trace.branch);
  if (layout) return nameInLayout(layout) ?? trace.pullRequestTo ?? layout.fallback ?? leafOf(path);
  const enclosing = !isThere && isLocal(path) ? repositoryAround(path) : undefined;
  return enclosing ?? (isThere ? undefined : nameWithoutBranch(path, trace)) ?? nameOfFolder(path);
}

function nameInLayout({ repository, name, siblings }: Layout): string | undefined {
  const survivor = repository && isOnDisk(repository) ? repositoryAround(repository) : undefined;
  return (
    survivor ?? (siblings && nameOfSiblings(siblings)) ?? name ?? (repository && nameOfFolder(repository))
  );
}

/** A worktree that is still there knows the remote, which is the name that a hook will ask for. */
function nameOfSiblings(folder: string): string | undefined {
  if (!isOnDisk(folder)) return undefined;
  try {
    const siblings = readdirSync(folder).sort().slice(0, MOST_SIBLINGS);
    const names = new Set(siblings.flatMap((sibling) => repositoryAt(`${folder}/${sibling}`) ?? []));
    return names.size === 1 ? [...names][0] : undefined;
  } catch {
    return undefined;
  }
}

const TRUNK = /^(?:main|master|trunk|dev|develop|HEAD)$/;

/** People name a worktree `shop-fix-login`, `shop.fix-login` or `shop/fix-login`, after its branch. */
function nameWithoutBranch(path: string, { branch, pullRequestTo }: ProjectTrace): string | undefined {
  const leaf = leafOf(path);
  const beside = (name: string): string => nameOfFolder(`${parentOf(path)}/${name}`);
  const endings = branch ? [branch, branch.replaceAll("/", "-"), leafOf(branch)] : [];
  for (const ending of endings) {
    if (!path.endsWith(ending)) continue;
    const [, folder, separator] = /^(.*[^._/-])([._-]{1,2}|\/)$/.exec(path.slice(0, -ending.length)) ?? [];
    if (folder === undefined) continue;
    if (separator === "/") return isShelf(folder) ? pullRequestTo : nameOfFolder(folder);
    // A repository may be called shop-dev, and a branch `api` may be checked out in shop-api.
    const isDistinct = !TRUNK.test(ending) && (/[-_/\d]/.test(ending) || isOnDisk(folder));
    if (isDistinct) return nameOfFolder(folder);
  }
  const isCopy =
    pullRequestTo && leaf.startsWith(pullRequestTo) && /^[._-]/.test(leaf.slice(pullRequestTo.length));
  return isCopy ? beside(pullRequestTo) : undefined;
}
