import { readSmallFile } from "../small-file.ts";

// A session-start hook loads this file, and importing a built-in as a module costs it milliseconds.
const { existsSync } = process.getBuiltinModule("node:fs");
const { basename, dirname, join, resolve } = process.getBuiltinModule("node:path");

const URL_REMOTE = /^[a-z][a-z+]*:\/\/(?:.*@)?([^/:@]+)(?::\d*)?\/+([^?#]+)/i;
const SCP_REMOTE = /^(?:[^/]*@)?([^/:@\\]{2,}):\/?([^/].*)/;

export const LONGEST_PATH = 4096;

/** The name of the repository whose top is this folder. */
export function repositoryAt(folder: string): string | undefined {
  const gitDirectory = gitDirectoryOf(folder);
  return gitDirectory && repositoryName(gitDirectory);
}

export function repositoryAround(start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    // A repository of dotfiles must not make one project of all that lies under the home folder.
    if (folder === (process.env.HOME ?? process.env.USERPROFILE)) return undefined;
    const name = repositoryAt(folder);
    if (name || folder === dirname(folder)) return name;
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
