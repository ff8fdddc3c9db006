const { readFileSync, statSync } = process.getBuiltinModule("node:fs");

const LARGEST_BYTES = 4 * 2 ** 20;

/** The text of an ordinary small file. Anything else, such as a pipe that would block, reads as absent. */
export function readSmallFile(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > LARGEST_BYTES) return undefined;
    return readFileSync(path, "utf8").replace(/^\ufeff/, "");
  } catch {
    return undefined;
  }
}
