import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { runSql } from "../../../test/support/postgres.ts";
import { connectPostgres } from "../src/postgres.ts";
import { storeSuite } from "./store-suite.ts";

/** A whole database, since PgBouncer passes on no search path. */
async function behindPgBouncer() {
  const url = new URL(process.env.PCSE_TEST_PGBOUNCER_URL);
  url.pathname = `test_${randomUUID().replaceAll("-", "")}`;
  await runSql(process.env.PCSE_TEST_POSTGRES_URL, `create database ${url.pathname.slice(1)}`);
  return url.href;
}

storeSuite(behindPgBouncer);

it("limits an idle transaction of its own, and leaves no setting to the pool's next client", async () => {
  const { database } = connectPostgres(await behindPgBouncer());
  onTestFinished(() => database.destroy());
  const limitIn = async (from) =>
    (await sql`select current_setting('idle_in_transaction_session_timeout') as value`.execute(from)).rows[0]
      .value;
  expect(await database.transaction().execute(limitIn)).toBe("1min");
  expect(await limitIn(database)).toBe("0");
});
