// Where tools and people keep worktrees, which are often gone by the time that their history is read.
import { isHome, isShelf, leafOf, namesShelf, parentOf } from "./paths.ts";

/** What a worktree's path says of its repository. */
export interface Layout {
  /** The repository's own folder, where the worktree lay in or beside it. Beside a `name`, only if it is on disk. */
  repository?: string;
  /** The repository's name, where the path holds it. */
  name?: string;
  /** The folder that holds the same repository's other worktrees. */
  siblings?: string;
  /** What to call it for want of a name. */
  fallback?: string;
}

const WORKTREES = /^[._]?(?:git-)?work-?trees?$|^\.(?:trees|wt|conductor|workspaces)$/i;
/** Many people keep all their projects in a folder of this name, so it counts only in a tool's folder. */
const WORKSPACES = /^workspaces$/i;
const BESIDE_REPOSITORY = /^(.+?)(?:[._-]{1,2}(?:worktrees?|workspaces|trees|wt))$/i;
/** Tools that keep their folder in plain sight, wherever the person tells them to. */
const VISIBLE_TOOL = /^(?:conductor|orca|emdash|vibe-kanban(?:-dev)?)$/i;
const APP_DATA = /\/(?:\.local\/(?:share|state)|\.config|\.cache|Application Support|AppData\/\w+)$/i;
/** A hash, a UUID or a number that a tool made up, perhaps with a task's name after it. */
const MADE_UP = /^(?:(?=[a-f]*\d)[\da-f]{4,}(?:-.*)?|\d+)$/i;
const HOST = /^(?:[\w-]+\.)+(?:com|org|net|io|dev)$/i;

/** A folder that a tool keeps for the worktrees of every repository. */
function inPool(pool: string, below: string[], tool: string, branch: string | undefined): Layout {
  const [first = "", second, third] = below;
  const fallback = `${tool.replace(/^\./, "")} worktrees`.trim();
  if (HOST.test(first) && third) return { name: `${first}/${second}/${third}`.toLowerCase() };
  // Codex's ids are too short to be sure of a digit.
  if (tool === ".codex" && second) return { name: second };
  if (MADE_UP.test(first)) {
    // A long hash stands for the repository. A short one stands for the worktree, with the repository inside.
    const isRepositoryId = /^[\da-f]{32,}$/i.test(first);
    if (isRepositoryId) return { siblings: `${pool}/${first}`, fallback: `${fallback} ${first.slice(0, 8)}` };
    return second ? { name: second } : { fallback };
  }
  // A branch such as ada/fix-login makes two folders, of which the first is no repository.
  const isBranch = second === undefined || isOwnerOf(pool, first) || opensBranch(first, branch);
  return isBranch ? { fallback } : { name: first, siblings: `${pool}/${first}` };
}

const opensBranch = (name: string, branch = ""): boolean =>
  /^(?:feat(?:ure)?|fix|bugfix|hotfix|chore|release)$/i.test(name) || `${branch}/`.startsWith(`${name}/`);

function isOwnerOf(path: string, name: string): boolean {
  for (let folder = path; folder !== ""; folder = parentOf(folder)) {
    if (isHome(folder)) return leafOf(folder) === name;
  }
  return false;
}

/** Undefined if the path, which has forward slashes, is in no known layout. */
export function layoutOf(path: string, branch?: string): Layout | undefined {
  const parts = path.split("/");
  for (let index = 1; index < parts.length - 1; index++) {
    const name = parts[index] ?? "";
    const isWorktrees = WORKTREES.test(name);
    const stem = isWorktrees ? undefined : BESIDE_REPOSITORY.exec(name)?.[1];
    if (!isWorktrees && !stem && !WORKSPACES.test(name)) continue;

    const parent = parts.slice(0, index).join("/");
    const pool = `${parent}/${name}`;
    const below = parts.slice(index + 1);
    if (stem) {
      const isPool = stem.startsWith(".") || namesShelf(stem);
      return isPool ? inPool(pool, below, stem, branch) : { repository: `${parent}/${stem}`, siblings: pool };
    }
    const owner = leafOf(parent);
    const above = parentOf(parent);
    const inRepository = { repository: parent, siblings: pool };
    if (name.startsWith(".")) return isHome(parent) ? inPool(pool, below, "", branch) : inRepository;
    const pooled = inPool(pool, below, isShelf(parent) ? "" : owner, branch);
    if (APP_DATA.test(above) || VISIBLE_TOOL.test(owner)) return pooled;
    if (owner.startsWith(".")) {
      if (isShelf(above)) return pooled;
      // The folder above is the repository, unless it is a home in an unusual place.
      const isPool = pooled.name !== undefined && owner !== ".claude";
      return { ...(isPool ? pooled : { siblings: pool }), repository: above };
    }
    if (isShelf(parent)) {
      if (isWorktrees) return pooled;
      continue;
    }
    // In plain sight, the folder above is a tool's if it has two levels below, and else the repository.
    if (pooled.name && isHome(above) && below.length === 2) return { ...pooled, repository: parent };
    if (isWorktrees) return inRepository;
  }
  return undefined;
}
