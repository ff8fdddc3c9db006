import { PcseError } from "@pcse/types";
import { CompiledQuery, type DatabaseConnection, Kysely, PostgresDialect, PostgresDriver, sql } from "kysely";
import pg from "pg";
import type { Backend, Database } from "./backend.ts";

/** "pcse" in ASCII. */
const MIGRATION_LOCK = 0x70637365;
/** pg reports a lost connection as a plain Error. */
const CONNECTION_TROUBLE = /connect|timeout|SASL|SSL|certificate|not queryable/i;

export function connectPostgres(url: string): Backend {
  const { name, passwords } = describe(url);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
  });
  // A dropped connection fails its query and leaves the pool. Unheard, it would also end the process.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  const database: Database = new Kysely({ dialect: dialectFor(pool) });

  return {
    database,
    name,
    inList: "= any ($1)",
    toList: (values) => values,
    async eachRow<Row>(query: CompiledQuery, take: (row: Row) => void) {
      for (const row of (await database.executeQuery<Row>(query)).rows) take(row);
    },
    async hasSchema(from) {
      const { rows } = await sql`select 1 from pg_tables
        where tablename = 'pcse_migrations' and schemaname = any (current_schemas(false))`.execute(from);
      return rows.length > 0;
    },
    async lockSchema(transaction) {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
    },
    async scrub() {
      await sql`vacuum (skip_locked) pcse_sessions, pcse_decisions, pcse_files`.execute(database);
    },
    explain(error) {
      if (!(error instanceof Error) || PcseError.is(error)) return error;
      const isNetwork = error instanceof AggregateError || ("syscall" in error && !("path" in error));
      if (!(error instanceof pg.DatabaseError || isNetwork || CONNECTION_TROUBLE.test(error.message)))
        return error;
      const reason = passwords.reduce(
        (text, password) => text.replaceAll(password, "***"),
        error.message || "connection refused",
      );
      // The cause is left out, since it may hold the URL or a row.
      return new PcseError(
        "unavailable",
        `The store at ${name} cannot be used (${reason}). Check the database URL, and that the server is running.`,
      );
    },
  };
}

/**
 * A process that froze while it held a user's lock must not hold it for ever. The limit is set in each transaction,
 * since a pooler such as PgBouncer refuses it at start-up, and would pass a session's setting on to others.
 */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = 60000";

function dialectFor(pool: pg.Pool): PostgresDialect {
  class Driver extends PostgresDriver {
    override async beginTransaction(connection: DatabaseConnection): Promise<void> {
      await connection.executeQuery(CompiledQuery.raw(BEGIN));
    }
  }
  return Object.assign(new PostgresDialect({ pool }), { createDriver: () => new Driver({ pool }) });
}

function describe(url: string): { name: string; passwords: string[] } {
  try {
    // A URL for a socket may have a user and no host, which the URL parser refuses.
    const { host, pathname, password, searchParams, hash } = new URL(url.replace("@/", "@localhost/"));
    // An unescaped "/", "?" or "#" leaves a piece of the password where the host or the path belongs.
    const isMisread = hash !== "" || pathname.includes("@") || [...searchParams.keys()].join().includes("@");
    if (!isMisread) {
      const passwords = [password, decodeURIComponent(password), searchParams.get("password") ?? ""];
      return { name: `postgres://${host}${pathname}`, passwords: passwords.filter(Boolean) };
    }
  } catch {
    // The parser's error would quote the URL.
  }
  throw new PcseError(
    "invalid_input",
    "The database URL is not of the form postgres://user:password@host:port/database. Percent-encode any special character in the password.",
  );
}
