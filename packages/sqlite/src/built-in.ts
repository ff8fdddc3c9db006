import type { SqliteDatabase, SqliteStatement } from "./database.ts";

// Node 20's types lack the module.
interface NodeStatement {
  columns(): { name: string }[];
  setReturnArrays(enabled: boolean): void;
  all(...parameters: unknown[]): unknown[];
  iterate(...parameters: unknown[]): Iterator<unknown>;
  run(...parameters: unknown[]): { changes: number | bigint };
}

interface NodeSqlite {
  DatabaseSync: new (
    location: string,
  ) => {
    isTransaction: boolean;
    exec(sql: string): void;
    prepare(sql: string): NodeStatement;
    close(): void;
  };
  StatementSync: { prototype: Partial<NodeStatement> };
}

/** By SQLite's primary result code. */
const CODES: Record<number, string> = {
  5: "BUSY",
  10: "IOERR",
  11: "CORRUPT",
  13: "FULL",
  14: "CANTOPEN",
  26: "NOTADB",
};

function withCode<Result>(attempt: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    const { errcode } = error as { errcode?: number };
    throw errcode
      ? Object.assign(error as Error, { code: `SQLITE_${CODES[errcode & 0xff] ?? "ERROR"}` })
      : error;
  }
}

/** Through `node:sqlite`. Nothing, where Node lacks it or has one from before 22.16. */
export function openBuiltIn(location: string): SqliteDatabase | undefined {
  const sqlite = process.getBuiltinModule("node:sqlite" as string) as NodeSqlite | undefined;
  if (!sqlite?.StatementSync.prototype.setReturnArrays) return undefined;
  const database = withCode(() => new sqlite.DatabaseSync(location));
  return {
    get inTransaction() {
      return database.isTransaction;
    },
    exec: (sql) => withCode(() => database.exec(sql)),
    prepare: (sql) => withCode(() => adapt(database.prepare(sql), sql)),
    close: () => database.close(),
  };
}

function adapt(statement: NodeStatement, sql: string): SqliteStatement {
  // Node takes `$1` for a name, and not for a position.
  const bound = (values: readonly unknown[]): readonly unknown[] =>
    sql.includes("$1")
      ? [Object.fromEntries(values.map((value, index) => [`$${index + 1}`, value]))]
      : values;
  const adapted: SqliteStatement = {
    reader: statement.columns().length > 0,
    columns: () => statement.columns(),
    raw() {
      statement.setReturnArrays(true);
      return adapted;
    },
    all: (values) => withCode(() => statement.all(...bound(values))),
    *iterate(values) {
      const rows = withCode(() => statement.iterate(...bound(values)));
      const next = (): IteratorResult<unknown> => withCode(() => rows.next());
      for (let row = next(); !row.done; row = next()) yield row.value;
    },
    run: (values) => withCode(() => statement.run(...bound(values))),
  };
  return adapted;
}
