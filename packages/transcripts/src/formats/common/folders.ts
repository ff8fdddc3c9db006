import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { byCodePoint } from "@pcse/util";

/** The last part of a path with forward slashes, also of a folder's, which ends in one. */
export function nameOf(path: string): string {
  let end = path.length;
  while (path[end - 1] === "/") end--;
  return path.slice(path.lastIndexOf("/", end - 1) + 1, end);
}

/** The names in a folder, in order. One that cannot be listed has none. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort(byCodePoint);
  } catch {
    return [];
  }
}

/** A tool's own folder, and those that people name after it for a second account, such as `.claude-work`. */
export function profilesIn(folder: string, name: string): string[] {
  const others = namesIn(folder).filter(
    (other) => other.startsWith(name) && /^[-_.\d]/.test(other.slice(name.length)),
  );
  return [name, ...others].map((profile) => join(folder, profile));
}

/** The folders to search: all the profiles, unless the tool's variable names a folder that is none of them. */
export const rootsOf = (profiles: string[], named: string | undefined): string[] =>
  !named || profiles.includes(resolve(named)) ? profiles : [named];

/** The folder that a variable names, for tools that expand its `~` themselves. Undefined if it is empty. */
export const withHome = (named: string | undefined, home: string): string | undefined =>
  named ? resolve(named.replace(/^~(?=$|[\\/])/, () => home)) : undefined;

/** Works something out once for a folder, rather than for each of its thousands of files. */
export function perFolder<Result>(
  compute: (names: string[]) => Result,
): (siblings: ReadonlySet<string>) => Result {
  const known = new WeakMap<ReadonlySet<string>, { result: Result }>();
  return (siblings) => {
    const entry = known.get(siblings) ?? { result: compute([...siblings]) };
    known.set(siblings, entry);
    return entry.result;
  };
}

const CONVERSATIONS = /^conversations(-\d+)?\.(json|zip)$/i;

/** Whether a folder is a ChatGPT or Claude.ai export. */
export const holdsConversations = perFolder((names) => names.some((name) => CONVERSATIONS.test(name)));
