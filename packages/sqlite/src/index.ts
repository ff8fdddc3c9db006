import { PcseError } from "@pcse/types";
import { openBuiltIn } from "./built-in.ts";
import type { SqliteDatabase } from "./database.ts";

export type { SqliteDatabase, SqliteStatement } from "./database.ts";

// Asked once: two copies of SQLite in one process would not see each other's locks.
let loading: Promise<{ default: new (location: string) => SqliteDatabase } | undefined> | undefined;

/** `location` is a path, `:memory:`, or a `file:` address with SQLite's own parameters. */
export async function openSqlite(location: string): Promise<SqliteDatabase> {
  loading ??= import("libsql").catch(() => undefined);
  const libsql = await loading;
  const database = libsql ? new libsql.default(location) : openBuiltIn(location);
  if (database) return database;
  throw new PcseError(
    "unavailable",
    `SQLite is missing: the package libsql has no working binary for ${process.platform} on ${process.arch}, and Node ${process.versions.node} cannot stand in for it. Use Node 22.16 or later, which has node:sqlite.`,
  );
}
