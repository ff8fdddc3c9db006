import { resolve } from "node:path";
import { PcseError } from "@pcse/types";

const SQLITE = /^sqlite:\/\/\/(.+)$/is;
const POSTGRES = /^postgres(?:ql)?:\/\//i;

/** As in SQLAlchemy, the path follows three slashes, so an absolute one makes four. */
export const sqliteUrl = (path: string): string => `sqlite:///${path}`;

/** The file that a database URL names, or nothing for PostgreSQL. */
export function sqlitePath(url: string): string | undefined {
  if (POSTGRES.test(url)) return undefined;
  const path = SQLITE.exec(url)?.[1];
  if (path !== undefined) return path === ":memory:" ? path : resolve(path);
  // The URL is not echoed, since it may hold a password.
  throw new PcseError(
    "invalid_input",
    "The database URL must be sqlite:///relative/path, sqlite:////absolute/path or postgres://user:password@host/database.",
  );
}
