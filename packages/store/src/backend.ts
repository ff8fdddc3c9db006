import type { Kysely } from "kysely";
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
  hasSchema(database: Database): Promise<boolean>;
  /** Keeps other migrations waiting until this transaction ends. */
  lockSchema(transaction: Database): Promise<void>;
  scrub(): Promise<void>;
  /** A driver's error as a PcseError that says what to do. Any other error comes back as it is. */
  explain(error: unknown): unknown;
}
