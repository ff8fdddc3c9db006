/** The part of libsql's interface that PCSE uses. A failure has a `code` such as `SQLITE_BUSY`. */
export interface SqliteDatabase {
  readonly inTransaction: boolean;
  exec(sql: string): unknown;
  prepare(sql: string): SqliteStatement;
  close(): unknown;
}

export interface SqliteStatement {
  /** Whether it gives rows. */
  readonly reader: boolean;
  columns(): { name: string }[];
  /** From now on, each row is a list. */
  raw(isRaw: true): SqliteStatement;
  /** A blob is an ArrayBuffer or a Uint8Array. */
  all(parameters: readonly unknown[]): unknown[];
  /** As `all`, a row at a time. It must be run to its end. */
  iterate(parameters: readonly unknown[]): Iterable<unknown>;
  run(parameters: readonly unknown[]): { changes: number | bigint };
}
