import { chmodSync, existsSync, mkdirSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

const OWNER_ONLY = 0o600;

/** False where there is nothing yet, or only a first open that was cut short, which a writer must roll back. */
export const isReadable = (path: string): boolean => existsSync(path) && !existsSync(`${path}-journal`);

/**
 * Makes the file, for its owner alone. SQLite gives the log the same permissions. An existing file is never
 * opened here: closing it would drop the locks that this process's other connections hold.
 */
export function prepareFile(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path, "", { flag: "wx", mode: OWNER_ONLY });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  for (const file of [path, `${path}-wal`, `${path}-shm`]) {
    try {
      const stats = statSync(file);
      if (stats.isFile() && stats.mode & 0o077) chmodSync(file, OWNER_ONLY);
    } catch {
      // The log comes and goes, and some file systems have no permissions.
    }
  }
}

/** With less free space than this, SQLite cannot make the index of its write-ahead log. */
const NO_ROOM_BYTES = 32 * 1024;

export function isDiskFull(path: string): boolean {
  try {
    const { bavail, bsize, blocks } = statfsSync(dirname(path));
    return blocks > 0 && bavail * bsize < NO_ROOM_BYTES;
  } catch {
    return false;
  }
}
