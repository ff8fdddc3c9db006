import { join } from "node:path";
import { HOME_PROJECT } from "../../project/name.ts";
import { namesShelf } from "../../project/paths.ts";
import { namesIn } from "../common/folders.ts";

const encode = (name: string): string => name.replace(/[^a-z\d]+/gi, "-").replace(/^-|-$/g, "");

function findBelow(folder: string, encoded: string): string | undefined {
  for (const name of namesIn(folder)) {
    const start = encode(name);
    if (start === encoded) return join(folder, name);
    const isOnTheWay = start !== "" && encoded.startsWith(`${start}-`);
    const found = isOnTheWay ? findBelow(join(folder, name), encoded.slice(start.length + 1)) : undefined;
    if (found) return found;
  }
  return undefined;
}

/**
 * The folder that a name such as `srv-my-shop` stands for. Dashes replace slashes, dots and spaces alike,
 * so only the disk can tell which.
 */
export function findWorkspace(name: string): string | undefined {
  const encoded = encode(name);
  return process.platform === "win32"
    ? findBelow(`${encoded[0]}:\\`, encoded.slice(2))
    : findBelow("/", encoded);
}

const ENCODED_HOME = /^(?:[a-z]-)?(?:Users|home)-[^-]+(?:-|$)/i;
/** A tool's folder of worktrees: the repository, then one word that the tool made up. */
const ENCODED_POOL = /^(?:cursor-worktrees|conductor-workspaces|worktrees)-(.+)-[^-]+$/;
const ENCODED_WORKTREE = /(?:-(?:claude|cursor))?-worktrees-.+$/;

/** The best name for a workspace that is not on this disk, without the user's name or a worktree's. */
export function projectOfGone(name: string): string {
  const below = encode(name).replace(ENCODED_HOME, "");
  if (below === "") return HOME_PROJECT;
  const words = (ENCODED_POOL.exec(below)?.[1] ?? below.replace(ENCODED_WORKTREE, "")).split("-");
  while (words.length > 1 && namesShelf(words[0] ?? "")) words.shift();
  return words.join("-");
}
