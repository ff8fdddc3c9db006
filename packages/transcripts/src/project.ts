import { readSmallFile } from "./small-file.ts";

// A session-start hook loads this file, and importing a built-in as a module costs it milliseconds.
const { existsSync } = process.getBuiltinModule("node:fs");
const { basename, dirname, isAbsolute, join, resolve } = process.getBuiltinModule("node:path");

// Where agents and people keep worktrees, which are often gone by the time that their history is read.
const WORKTREE_IN_REPOSITORY = /\/(?:\.[\w-]+\/worktrees|\.worktrees|\.conductor)\/.*/;
const WORKTREE_BESIDE_REPOSITORY = /[.-]worktrees\/.*/;
const WORKTREE_IN_HOME = /\/(?:\.codex\/worktrees\/[^/]+|\.cursor\/worktrees|\.claude-worktrees)\/([^/]+)/;

const URL_REMOTE = /^[a-z][a-z+]*:\/\/(?:.*@)?([^/:@]+)(?::\d*)?\/+([^?#]+)/i;
const SCP_REMOTE = /^(?:[^/]*@)?([^/:@\\]{2,}):\/?([^/].*)/;

const CACHE_SIZE = 1000;
const CACHE_MILLISECONDS = 10_000;
const LONGEST_PATH = 4096;
const cache = new Map<string, { project: string; until: number }>();

/**
 * A name for the project in a folder that is the same across worktrees and machines: its git remote, such as
 * `github.com/acme/shop`, else its repository's name, else its own. The folder need not exist.
 */
export function projectOf(cwd: string): string {
  const now = Date.now();
  const cached = cache.get(cwd);
  if (cached && now < cached.until) return cached.project;
  if (cache.size >= CACHE_SIZE) cache.clear();
  const project = nameOf(cwd.slice(0, LONGEST_PATH).replaceAll("\\", "/"));
  cache.set(cwd, { project, until: now + CACHE_MILLISECONDS });
  return project;
}

function nameOf(cwd: string): string {
  // A relative or foreign path says nothing about this disk, and a network path is not ours to call on.
  const isLocal = isAbsolute(cwd) && !cwd.startsWith("//");
  const own = isLocal && existsSync(cwd) ? repositoryAround(cwd) : undefined;
  if (own) return own;
  const repositoryName = WORKTREE_IN_HOME.exec(cwd)?.[1];
  if (repositoryName) return repositoryName;
  const folder = cwd.replace(WORKTREE_IN_REPOSITORY, "").replace(WORKTREE_BESIDE_REPOSITORY, "");
  return (isLocal ? repositoryAround(folder) : undefined) ?? folder.split("/").findLast(Boolean) ?? cwd;
}

function repositoryAround(start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    // A repository of dotfiles must not make one project of all that lies under the home folder.
    if (folder === (process.env.HOME ?? process.env.USERPROFILE)) return undefined;
    const gitDirectory = gitDirectoryOf(folder);
    if (gitDirectory) return repositoryName(gitDirectory);
    if (folder === dirname(folder)) return undefined;
  }
}

function gitDirectoryOf(folder: string): string | undefined {
  const dotGit = join(folder, ".git");
  if (!existsSync(dotGit)) return undefined;
  const link = /^gitdir:(.+)/.exec(readSmallFile(dotGit) ?? "")?.[1];
  return link ? resolve(folder, link.trim()) : dotGit;
}

function repositoryName(gitDirectory: string): string {
  // A pruned worktree has lost its `commondir` file, but git always puts it in the same place.
  const usual =
    basename(dirname(gitDirectory)) === "worktrees" && basename(gitDirectory) !== ".git" ? "../.." : ".";
  const common = resolve(gitDirectory, readSmallFile(join(gitDirectory, "commondir"))?.trim() ?? usual);
  const remote = remoteIn(readSmallFile(join(common, "config")) ?? "");
  const name = basename(common);
  return (
    (remote && normalizeRemote(remote)) ||
    (name.startsWith(".") ? basename(dirname(common)) : name.replace(/\.git$/, ""))
  );
}

/** The address of `origin`, else of the first remote. */
function remoteIn(config: string): string | undefined {
  const remotes = new Map<string, string>();
  let remote: string | undefined;
  for (const line of config.split("\n").map((text) => text.trim())) {
    if (line.startsWith("[")) remote = /^\[remote +"(.*)"\]/i.exec(line)?.[1];
    const url = /^url\s*=\s*"?([^"\s]+)/i.exec(line)?.[1];
    if (remote && url && !remotes.has(remote)) remotes.set(remote, url);
  }
  return remotes.get("origin") ?? remotes.values().next().value;
}

/** `host/owner/name`, with no scheme, credentials or port. A remote that is a local path gives nothing. */
export function normalizeRemote(url: string): string | undefined {
  const [, host, path] =
    (url.includes("://") ? URL_REMOTE : SCP_REMOTE).exec(url.slice(0, LONGEST_PATH)) ?? [];
  if (!host || !path) return undefined;
  const name = [host, ...path.split("/").filter(Boolean)].join("/").replace(/\.git$/i, "");
  return name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}
