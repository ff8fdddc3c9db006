// Which of a folder's or an archive's files are opened. A path that the person names is always read.
import { byCodePoint } from "@pcse/util";
import { nameOf } from "./formats/common/folders.ts";
import { FORMATS } from "./formats/index.ts";

const HISTORY_NAME = /\.(?:json|jsonl|ndjson|zst|gz|zip|db|sqlite3?|vscdb)$/i;
const COMPRESSED_NAME = /\.(?:zst|gz)$/i;
const CREDENTIAL_NAME =
  /(?:^|[-_.])(?:o?auth|credentials?|creds|secrets?|tokens?|accounts?|keys?)\.(?:json|db)$/i;
const CLUTTER = /^(?:\..*\.(?:json|jsonl|zip)|\._.*|\.git|node_modules|__MACOSX)$/;
const DEEPEST_FOLDERS = 16;

/** `path` has forward slashes, and a folder's ends in one. `siblings` holds the names beside it. */
export function isWorthOpening(path: string, siblings: ReadonlySet<string>): boolean {
  const name = nameOf(path);
  if (CLUTTER.test(name) || CREDENTIAL_NAME.test(name)) return false;
  if (!path.endsWith("/")) {
    if (!HISTORY_NAME.test(name) && !FORMATS.some((format) => format.picks?.(path))) return false;
    if (COMPRESSED_NAME.test(name) && siblings.has(name.replace(COMPRESSED_NAME, ""))) return false;
  }
  return !FORMATS.some((format) => format.ignores?.(path, siblings));
}

/** An archive's entries that a walk of the same folder would take, in the same order. */
export function historyEntries<Entry extends { name: string }>(entries: readonly Entry[]): Entry[] {
  const folders = new Map<string, Set<string>>();
  const stepsTo = (name: string): { folder: string; step: string }[] => {
    let folder = "/";
    return (name.match(/[^/]+\/?/g) ?? []).slice(-DEEPEST_FOLDERS).map((step) => {
      folder += step;
      return { folder: folder.slice(0, -step.length), step };
    });
  };
  for (const { folder, step } of entries.flatMap(({ name }) => stepsTo(name))) {
    folders.set(folder, (folders.get(folder) ?? new Set()).add(step.replace("/", "")));
  }
  const isReached = (name: string): boolean =>
    stepsTo(name).every(({ folder, step }) =>
      isWorthOpening(folder + step, folders.get(folder) ?? new Set()),
    );
  return entries
    .filter(({ name }) => !name.endsWith("/") && isReached(name))
    .sort((a, b) => byCodePoint(a.name, b.name));
}
