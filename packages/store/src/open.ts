import type { Decision, SessionRecord } from "@pcse/types";
import { CompiledQuery } from "kysely";
import type { Backend } from "./backend.ts";
import { AS_ONE_LIST, parseValue, toKey } from "./encoding.ts";
import { migrate, schemaVersion } from "./migrate.ts";
import { createStore } from "./sql-store.ts";
import { isReadable } from "./sqlite/file.ts";
import type { FileStamp, Store, StoredSession } from "./store.ts";
import { selectDecisions } from "./transaction.ts";
import { sqlitePath } from "./url.ts";

/** Opens the store at a `sqlite:///` or `postgres://` URL, creating or upgrading it as needed. */
export async function openStore(url: string): Promise<Store> {
  // Merely opening SQLite for writing may change its file, so a newer store is refused before that.
  if (sqlitePath(url) !== undefined) await peek(url, async () => undefined);
  const backend = await connect(url, "write");
  try {
    await migrate(backend);
  } catch (error) {
    await backend.database.destroy();
    throw backend.explain(error);
  }
  return createStore(backend);
}

export const storeExists = async (url: string): Promise<boolean> =>
  (await peek(url, async () => true)) ?? false;

/** A user's decisions, without creating or changing anything. */
export async function readDecisions(url: string, userId: string): Promise<Decision[]> {
  return (await peek(url, ({ database }) => selectDecisions(database, toKey(userId)))) ?? [];
}

/** How many of a few record keys the user has stored, without creating or changing anything. */
export async function countStored(url: string, userId: string, keys: readonly string[]): Promise<number> {
  if (keys.length === 0) return 0;
  const rows = await peek(url, ({ database }) =>
    database
      .selectFrom("pcse_sessions")
      .select("key")
      .where("user_id", "=", toKey(userId))
      .where("key", "in", keys.map(toKey))
      .execute(),
  );
  return rows?.length ?? 0;
}

/** A stored record, and what `JSON.stringify` gave for it. */
export interface FiledRecord {
  record: SessionRecord;
  json: string;
}

/** The stamps of these files that pass `isWanted`, and their records, without creating or changing anything. */
export async function readFiled(
  url: string,
  userId: string,
  paths: readonly string[],
  isWanted: (stamp: FileStamp) => boolean,
): Promise<{ stamps: FileStamp[]; records: FiledRecord[] } | undefined> {
  return peek(url, async ({ database, inList, toList }) => {
    const select = async (what: string, keys: readonly string[]): Promise<{ value: string }[]> => {
      const text = `select ${what} where key ${inList} and user_id = $2`;
      const query = CompiledQuery.raw(text, [toList(keys.map(toKey)), toKey(userId)]);
      return (await database.executeQuery<{ value: string }>(query)).rows;
    };
    const [list = { value: "[]" }] = await select(`${AS_ONE_LIST} from pcse_files`, paths);
    const stamps = parseValue<FileStamp[]>(list).filter(isWanted);
    const keys = stamps.flatMap((stamp) => stamp.keys ?? []);
    return { stamps, records: (await select("value from pcse_sessions", keys)).map(filedRecord) };
  });
}

/** Cuts the record's text out of the row's, in which it stands between the version and the place. */
function filedRecord(row: { value: string }): FiledRecord {
  const { version, record, place, file } = parseValue<StoredSession>(row);
  const around = JSON.stringify({ version, record: 0, place, file });
  const start = around.indexOf('"record":0') + '"record":'.length;
  return { record, json: row.value.slice(start, start + 1 - around.length) };
}

async function peek<Result>(
  url: string,
  read: (backend: Backend) => Promise<Result>,
): Promise<Result | undefined> {
  const path = sqlitePath(url);
  if (path !== undefined && !isReadable(path)) return undefined;
  const backend = await connect(url, "read");
  try {
    return (await schemaVersion(backend, backend.database)) === 0 ? undefined : await read(backend);
  } catch (error) {
    throw backend.explain(error);
  } finally {
    await backend.database.destroy();
  }
}

async function connect(url: string, access: "read" | "write"): Promise<Backend> {
  const path = sqlitePath(url);
  if (path === undefined) return (await import("./postgres.ts")).connectPostgres(url);
  return (await import("./sqlite/backend.ts")).connectSqlite(path, access);
}
