import { existsSync } from "node:fs";
import { open } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { openSqlite, type SqliteDatabase, type SqliteStatement } from "@pcse/sqlite";
import { PcseError } from "@pcse/types";
import { messageOf } from "@pcse/util";
import type { FileContext, StoreReader } from "../../format.ts";

const MAGIC = "SQLite format 3\0";
const WRITE_VERSION_OFFSET = 18;
const WAL_VERSION = 2;
const LOCK_WAIT_SECONDS = 2;

type Row = (string | undefined)[];

/** Another program's database, open for reading. */
export class ForeignDatabase {
  readonly #connection: SqliteDatabase;
  readonly #statements = new Map<string, SqliteStatement>();

  constructor(connection: SqliteDatabase) {
    this.#connection = connection;
  }

  /** None if there is no such table. */
  columnsOf(table: string): Set<string | undefined> {
    return new Set(this.select(["name"], "FROM pragma_table_info(?)", [table]).flat());
  }

  /** Every value comes as text, by way of bytes: libsql aborts the process on text that is not UTF-8. */
  select(columns: string[], clauses: string, parameters: string[] = []): Row[] {
    const sql = `SELECT ${columns.map((column) => `CAST(${column} AS BLOB)`).join(", ")} ${clauses}`;
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql).raw(true);
    this.#statements.set(sql, statement);
    const rows = statement.all(parameters) as (ArrayBuffer | null)[][];
    return rows.map((row) => row.map((bytes) => (bytes ? Buffer.from(bytes).toString() : undefined)));
  }
}

/** SQL for a JSON column less its bulky parts, which then never reach JavaScript. Null if it is damaged. */
export function jsonWithout(column: string, paths: string[]): string {
  const text = `CAST(${column} AS TEXT)`;
  const removed = paths.map((path) => `'$.${path}'`).join(", ");
  return `CASE WHEN json_valid(${text}) THEN json_remove(${text}, ${removed}) END`;
}

/** Even a reader creates the log files of a closed WAL database, unless it is told that nothing will change. */
async function isClosedWal(path: string): Promise<boolean> {
  const handle = await open(path);
  try {
    const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, WRITE_VERSION_OFFSET);
    return buffer[0] === WAL_VERSION && !existsSync(`${path}-wal`);
  } finally {
    await handle.close();
  }
}

async function connect(path: string): Promise<SqliteDatabase> {
  // libsql ignores its `readonly` option, but SQLite honours the address.
  const query = (await isClosedWal(path)) ? "mode=ro&immutable=1" : "mode=ro";
  const database = await openSqlite(`${pathToFileURL(path).href}?${query}`);
  database.exec(`pragma busy_timeout = ${LOCK_WAIT_SECONDS * 1000}`);
  return database;
}

/** `read` returns false if the database is another program's. */
export function sqliteStore(read: (database: ForeignDatabase, file: FileContext) => boolean): StoreReader {
  return {
    claims: (_path, head) => head.toString("latin1", 0, MAGIC.length) === MAGIC,
    companions: (path) => (/\.(db|sqlite|vscdb)$/i.test(path) ? [`${path}-wal`] : []),
    async read(path, file) {
      let connection: SqliteDatabase | undefined;
      try {
        connection = await connect(path);
        return read(new ForeignDatabase(connection), file);
      } catch (cause) {
        if (PcseError.is(cause)) throw cause;
        const advice = "Close the program that writes it and try again";
        throw new PcseError("invalid_input", `the database cannot be read (${messageOf(cause)}). ${advice}`, {
          cause,
        });
      } finally {
        connection?.close();
      }
    },
  };
}
