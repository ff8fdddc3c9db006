import { PcseError } from "@pcse/types";
import { messageOf } from "@pcse/util";
import { type Driver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, sql } from "kysely";
import type { Backend, Database } from "../backend.ts";
import { SqliteConnection, sqliteCode } from "./connection.ts";
import { isDiskFull, prepareFile } from "./file.ts";

const SETTINGS = "pragma journal_mode = wal; pragma secure_delete = on; pragma temp_store = memory";

export async function connectSqlite(path: string, access: "read" | "write"): Promise<Backend> {
  const connection = await open(path, access);
  const database: Database = new Kysely({
    dialect: {
      createDriver: () => createDriver(connection),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  });
  return {
    database,
    name: path,
    inList: "in (select value from json_each($1))",
    toList: (values) => JSON.stringify(values),
    eachRow: (query, take) => database.connection().execute(async () => connection.eachRow(query, take)),
    hasSchema: async (from) =>
      (await sql`select 1 from sqlite_master where name = 'pcse_migrations'`.execute(from)).rows.length > 0,
    // Every transaction begins with the write lock.
    lockSchema: async () => undefined,
    scrub: () =>
      database.connection().execute(async () => {
        // secure_delete zeroes a deleted row, but not the copies left when its page was rearranged earlier.
        // On a full disk only the second step may work, and it removes the most.
        await connection.exclusively("vacuum").finally(() => connection.truncateLog());
      }),
    explain: (error) => (sqliteCode(error) ? explain(path, error) : error),
  };
}

async function open(path: string, access: "read" | "write"): Promise<SqliteConnection> {
  let connection: SqliteConnection | undefined;
  try {
    if (access === "write" && path !== ":memory:") prepareFile(path);
    connection = await SqliteConnection.open(path, access);
    if (access === "write") await connection.exclusively(SETTINGS);
    return connection;
  } catch (error) {
    connection?.close();
    throw explain(path, error);
  }
}

/** Lends the one connection to one caller at a time. Kysely's own driver cannot begin with the write lock. */
function createDriver(connection: SqliteConnection): Driver {
  let queue = Promise.resolve();
  let release = (): void => undefined;
  const acquireConnection = async (): Promise<SqliteConnection> => {
    const ahead = queue;
    let done = (): void => undefined;
    queue = new Promise((resolve) => {
      done = resolve;
    });
    await ahead;
    release = done;
    return connection;
  };
  return {
    init: async () => undefined,
    acquireConnection,
    releaseConnection: async () => release(),
    beginTransaction: () => connection.exclusively("begin immediate"),
    commitTransaction: async () => connection.end("commit"),
    rollbackTransaction: async () => connection.end("rollback"),
    destroy: async () => (await acquireConnection()).close(),
  };
}

const DAMAGED =
  'is damaged, or is no pcse store. Move it and its -wal file aside; then "pcse scan" rebuilds it from your ' +
  'histories, and "pcse import --trust" brings back the decisions in an export.';

const TROUBLES: Record<string, string> = {
  SQLITE_NOTADB: DAMAGED,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_BUSY: "is locked by another program. Close that program, and try again.",
  SQLITE_FULL: "cannot grow, because the disk is full. Free some space, and try again.",
};

function explain(path: string, cause: unknown): PcseError {
  if (PcseError.is(cause)) return cause;
  // SQLite reports no room for its log or its index as a failure of any other kind.
  const code = sqliteCode(cause) ?? "";
  const trouble =
    TROUBLES[!(code in TROUBLES) && isDiskFull(path) ? "SQLITE_FULL" : code] ??
    `cannot be used (${messageOf(cause)}). Check that it is a file that you may write, or set PCSE_HOME to another folder.`;
  return new PcseError("unavailable", `The store at ${path} ${trouble}`, { cause });
}
