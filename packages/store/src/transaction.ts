import { randomUUID } from "node:crypto";
import type { Decision } from "@pcse/types";
import type { Database } from "./backend.ts";
import { contentKey, parseValue, sessionParser, toKey } from "./encoding.ts";
import { addKeys, type Journal, type Step } from "./journal.ts";
import type { StoredSession, Transaction } from "./store.ts";

/** Well under either database's limit on parameters. */
const ROWS_PER_STATEMENT = 200;
const ROWS_PER_PAGE = 250;

function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT) {
    yield items.slice(start, start + ROWS_PER_STATEMENT);
  }
}

/** Takes the user's row, which is their write lock until the transaction ends, and gives its revision. */
export async function lockUser(database: Database, user_id: string): Promise<string> {
  const { revision } = await database
    .insertInto("pcse_users")
    .values({ user_id, revision: "" })
    .onConflict((conflict) => conflict.column("user_id").doUpdateSet({ user_id }))
    .returning("revision")
    .executeTakeFirstOrThrow();
  return revision;
}

/** The receipts under this id are the erasures that wait for a scrub. `toKey` gives it to no user. */
export const ERASURES = '"erasures';

export async function noteErasure(database: Database): Promise<void> {
  await database.insertInto("pcse_receipts").values({ user_id: ERASURES, key: randomUUID() }).execute();
}

export async function selectDecisions(database: Database, user_id: string): Promise<Decision[]> {
  const query = database.selectFrom("pcse_decisions").select("value").where("user_id", "=", user_id);
  return (await query.execute()).map(parseValue<Decision>);
}

export async function beginFor(database: Database, user_id: string, journal: Journal): Promise<Transaction> {
  const revision = await lockUser(database, user_id);
  const step: Step = { from: revision, keys: [] };
  let isRevised = false;
  const revise = async (): Promise<void> => {
    if (isRevised) return;
    isRevised = true;
    const next = randomUUID();
    journal.note(next, step);
    await database.updateTable("pcse_users").set({ revision: next }).where("user_id", "=", user_id).execute();
  };
  const put = async <Value>(
    table: "pcse_sessions" | "pcse_decisions" | "pcse_files",
    values: readonly Value[],
    keyOf: (value: Value) => string,
  ): Promise<void> => {
    // The last of each key, since PostgreSQL refuses to upsert a row twice in one statement.
    const distinct = new Map(values.map((value) => [keyOf(value), value]));
    for (const batch of batches([...distinct])) {
      await database
        .insertInto(table)
        .values(batch.map(([key, value]) => ({ user_id, key, value: JSON.stringify(value) })))
        .onConflict((conflict) =>
          conflict.columns(["user_id", "key"]).doUpdateSet(({ ref }) => ({ value: ref("excluded.value") })),
        )
        .execute();
    }
  };
  const remove = async (table: "pcse_sessions" | "pcse_decisions", keys: string[]): Promise<void> => {
    for (const batch of batches(keys)) {
      await database.deleteFrom(table).where("user_id", "=", user_id).where("key", "in", batch).execute();
      await revise();
    }
  };

  return {
    revision,
    changedSince: (earlier) => journal.changedBetween(earlier, revision),

    async sessions(keys) {
      const all = database.selectFrom("pcse_sessions").select("value").where("user_id", "=", user_id);
      const found: StoredSession[] = [];
      for (const some of batches([...new Set(keys)])) {
        for (const row of await all.where("key", "in", some.map(toKey)).execute())
          found.push(parseValue(row));
      }
      if (keys) return found;
      // Page by page, since a long history's rows take more memory than its records.
      const parseSession = sessionParser();
      const pages = all.select("key").orderBy("key").limit(ROWS_PER_PAGE);
      for (let rows = await pages.execute(); ; ) {
        for (const row of rows) found.push(parseSession(row));
        const last = rows[ROWS_PER_PAGE - 1];
        if (!last) return found;
        rows = await pages.where("key", ">", last.key).execute();
      }
    },

    decisions: () => selectDecisions(database, user_id),

    async putSessions(sessions) {
      await put("pcse_sessions", sessions, ({ record }) => toKey(record.key));
      addKeys(
        step,
        sessions.map(({ record }) => record.key),
      );
      if (sessions.length > 0) await revise();
    },

    async trimSessions(prefix, keep) {
      const theirs = database.selectFrom("pcse_sessions").select("key").where("user_id", "=", user_id);
      const matching = theirs.where("key", "like", `${prefix}%`).orderBy("key", "desc");
      const surplus = (await matching.execute()).slice(keep).map(({ key }) => key);
      // These are the rows' keys, which need not be the records'.
      if (surplus.length > 0) step.keys = undefined;
      await remove("pcse_sessions", surplus);
    },

    deleteSessions(keys) {
      addKeys(step, keys);
      return remove("pcse_sessions", keys.map(toKey));
    },

    async putDecisions(decisions) {
      await put("pcse_decisions", decisions, contentKey);
      if (decisions.length > 0) await revise();
    },

    deleteDecisions: (decisions) => remove("pcse_decisions", decisions.map(contentKey)),

    putFiles: (files) => put("pcse_files", files, ({ path }) => toKey(path)),

    noteErasure() {
      step.keys = undefined;
      return noteErasure(database);
    },

    async claim(id) {
      const { numInsertedOrUpdatedRows } = await database
        .insertInto("pcse_receipts")
        .values({ user_id, key: toKey(id) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      return numInsertedOrUpdatedRows === 1n;
    },
  };
}
