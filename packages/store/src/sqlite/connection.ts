import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { openSqlite, type SqliteDatabase, type SqliteStatement } from "@pcse/sqlite";
import type { CompiledQuery, DatabaseConnection, QueryResult } from "kysely";

/** How long a writer waits for the others. */
const PATIENCE_MS = 60_000;
/** Readers wait only while another process recovers the log. */
const READER_TIMEOUT_MS = 10_000;
const MOST_PREPARED = 64;

export const sqliteCode = (error: unknown): string | undefined =>
  /^SQLITE_[A-Z]+/.exec(String((error as { code?: unknown } | undefined)?.code))?.[0];

function decodeRow(row: unknown): unknown {
  const cells = row as Record<string, unknown>;
  for (const name in cells) {
    const cell = cells[name];
    if (typeof cell === "object" && cell !== null) cells[name] = Buffer.from(cell as ArrayBuffer).toString();
  }
  return cells;
}

/** SQLite as a Kysely connection. */
export class SqliteConnection implements DatabaseConnection {
  readonly #handle: SqliteDatabase;
  readonly #prepared = new Map<string, { statement: SqliteStatement; givesRows: boolean }>();

  static async open(path: string, access: "read" | "write"): Promise<SqliteConnection> {
    return new SqliteConnection(
      await openSqlite(access === "read" ? `${pathToFileURL(path).href}?mode=ro` : path),
    );
  }

  private constructor(handle: SqliteDatabase) {
    this.#handle = handle;
    this.#handle.exec(`pragma busy_timeout = ${READER_TIMEOUT_MS}`);
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { statement, givesRows } = this.#statementFor(sql);
    if (givesRows) return { rows: statement.all(parameters).map(decodeRow) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }

  eachRow<Row>({ sql, parameters }: CompiledQuery, take: (row: Row) => void): void {
    for (const row of this.#statementFor(sql).statement.iterate(parameters)) take(decodeRow(row) as Row);
  }

  #statementFor(sql: string): { statement: SqliteStatement; givesRows: boolean } {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      const statement = this.#prepare(sql);
      prepared = { statement, givesRows: statement.reader };
      if (this.#prepared.size === MOST_PREPARED) this.#prepared.clear();
      this.#prepared.set(sql, prepared);
    }
    return prepared;
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  /** Runs statements that need the write lock. */
  exclusively(sql: string): Promise<void> {
    return this.#whenFree(() => this.#handle.exec(sql));
  }

  /** Moves the log into the database and cuts it to nothing. */
  truncateLog(): Promise<void> {
    return this.#whenFree(() => {
      const [result] = this.#handle.prepare("pragma wal_checkpoint(truncate)").all([]) as { busy: number }[];
      if (result?.busy) throw Object.assign(new Error("database is locked"), { code: "SQLITE_BUSY" });
    });
  }

  end(how: "commit" | "rollback"): void {
    // SQLite rolls back by itself after some errors, a full disk among them.
    if (how === "commit" || this.#handle.inTransaction) this.#handle.exec(how);
  }

  close(): void {
    try {
      // libsql really closes only once its statements are collected, which may be never.
      this.#handle.exec("pragma wal_checkpoint(passive)");
    } catch {
      // The log keeps what was committed, and the next open reads it.
    }
    this.#prepared.clear();
    this.#handle.close();
  }

  // libsql aborts the process on text that is not UTF-8, as in a damaged file, so text is fetched as bytes.
  #prepare(sql: string): SqliteStatement {
    const statement = this.#handle.prepare(sql);
    if (!sql.startsWith("select")) return statement;
    const columns = statement
      .columns()
      .map(({ name }) => `iif(typeof("${name}") = 'text', cast("${name}" as blob), "${name}") as "${name}"`);
    return this.#handle.prepare(`select ${columns.join(", ")} from (${sql})`);
  }

  // SQLite's own wait blocks the thread, and with it any other connection of this process that holds the lock.
  async #whenFree(attempt: () => unknown): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    for (let pause = 1; ; pause = Math.min(pause * 2, 50)) {
      this.#handle.exec("pragma busy_timeout = 0");
      try {
        attempt();
        return;
      } catch (error) {
        if (sqliteCode(error) !== "SQLITE_BUSY" || performance.now() > deadline) throw error;
      } finally {
        this.#handle.exec(`pragma busy_timeout = ${READER_TIMEOUT_MS}`);
      }
      await sleep(pause * (0.5 + Math.random()));
    }
  }
}
