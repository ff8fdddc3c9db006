import type { CompiledQuery, Kysely } from "kysely";
import type { Tables } from "./schema.ts";

export type Database = Kysely<Tables>;

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  database: Database;
  /** Where the store is, for messages. It never holds a password. */
  name: string;
  /** SQL that tests a column against the parameter `$1`, as `toList` makes it. */
  inList: string;
  toList(values: string[]): unknown;
  /** Outside a transaction. SQLite then holds only a few rows at a time. `take` must not throw. */
  eachRow<Row>(query: CompiledQuery, take: (row: Row) => void): Promise<void>;
  hasSchema(database: Database): Promise<boolean>;
  /** Keeps other migrations waiting until this transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  scrub(): Promise<void>;
  /** A driver's error as a PcseError that says what to do. Any other error comes back as it is. */
  explain(error: unknown): unknown;
}
