import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Environment } from "./format.ts";
import { FORMATS } from "./formats/index.ts";

/** Where one tool's history was found. */
export interface ToolHistory {
  /** The format's name, such as `claude-code`. */
  source: string;
  title: string;
  paths: string[];
}

/**
 * The places where this machine's tools keep their history, those that exist. Some keep it in the project, which
 * is the one that `folder` lies in. Nothing is opened.
 */
export async function findHistories(env: Environment = process.env, folder = "."): Promise<string[]> {
  return (await findToolHistories(env, folder)).flatMap(({ paths }) => paths);
}

/** As `findHistories`, for each tool that has any. */
export async function findToolHistories(
  env: Environment = process.env,
  folder = ".",
): Promise<ToolHistory[]> {
  const home = (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
  const project = projectFolders(folder, home);
  const seen = new Set<string>();
  const isNew = (path: string): boolean => seen.size < seen.add(realpathSync(path)).size;
  return FORMATS.flatMap(({ name, title, locations, inProject }) => {
    const inside = inProject ? project.map((each) => join(each, inProject)) : [];
    const paths = [...(locations?.(home, env) ?? []), ...inside].filter(existsSync).filter(isNew);
    return paths.length > 0 ? [{ source: name, title, paths }] : [];
  });
}

/** A folder and those above it, up to its repository's root. Outside a repository, the folder alone. */
function projectFolders(folder: string, home: string): string[] {
  const folders: string[] = [];
  try {
    for (let at = resolve(folder); at !== folders.at(-1); at = dirname(at)) {
      folders.push(at);
      if (at === home) break;
      if (existsSync(join(at, ".git"))) return folders;
    }
  } catch {
    // The working directory has been deleted.
  }
  return folders.slice(0, 1);
}
