import { PcseError } from "@pcse/types";
import { sql } from "kysely";
import type { Backend, Database } from "./backend.ts";
import { MIGRATIONS } from "./schema.ts";

/** 0 for an empty database. A store from a later release is refused. */
export async function schemaVersion(backend: Backend, database: Database): Promise<number> {
  if (!(await backend.hasSchema(database))) return 0;
  const rows = await database.selectFrom("pcse_migrations").select("version").execute();
  const version = Math.max(0, ...rows.map((row) => row.version));
  if (version <= MIGRATIONS.length) return version;
  throw new PcseError(
    "unsupported_version",
    `The store at ${backend.name} was written by a newer pcse (its format is ${version}, and this release ` +
      `knows ${MIGRATIONS.length}). Nothing was changed. Upgrade pcse to use it.`,
  );
}

// Kysely's own migrator takes no lock on SQLite, so two first opens at once would collide.
export async function migrate(backend: Backend): Promise<void> {
  if ((await schemaVersion(backend, backend.database)) === MIGRATIONS.length) return;
  await backend.database.transaction().execute(async (transaction) => {
    await backend.lockSchema(transaction);
    await sql`create table if not exists pcse_migrations (version integer primary key)`.execute(transaction);
    let version = await schemaVersion(backend, transaction);
    for (const statements of MIGRATIONS.slice(version)) {
      for (const statement of statements) await sql.raw(statement).execute(transaction);
      await transaction.insertInto("pcse_migrations").values({ version: ++version }).execute();
    }
  });
}
