import { CompiledQuery } from "kysely";
import type { Backend } from "./backend.ts";
import { parseValue, toKey } from "./encoding.ts";
import type { FileStamp, Snapshot, Store } from "./store.ts";
import { beginFor, lockUser } from "./transaction.ts";

// These two run for every compiled prompt, so they skip the query builder. Both databases read `$1`.
const REVISION = "select revision as value from pcse_users where user_id = $1";
// One statement sees one moment, so the rows and their revision agree without a transaction.
const SNAPSHOT = `select 'revision' as kind, revision as value from pcse_users where user_id = $1
  union all select 'sessions', value from pcse_sessions where user_id = $1
  union all select 'decisions', value from pcse_decisions where user_id = $1`;

const USER_TABLES = ["pcse_sessions", "pcse_decisions", "pcse_files", "pcse_receipts", "pcse_users"] as const;

export function createStore(backend: Backend): Store {
  const { database } = backend;
  const explained = <Result>(attempt: Promise<Result>): Promise<Result> =>
    attempt.catch((error: unknown) => {
      throw backend.explain(error);
    });
  const select = async (text: string, userId: string): Promise<{ kind: keyof Snapshot; value: string }[]> => {
    const query = CompiledQuery.raw(text, [toKey(userId)]);
    return (await explained(database.executeQuery<{ kind: keyof Snapshot; value: string }>(query))).rows;
  };

  return {
    revision: async (userId) => (await select(REVISION, userId))[0]?.value ?? "",

    async snapshot(userId) {
      const snapshot: Snapshot = { revision: "", sessions: [], decisions: [] };
      for (const row of await select(SNAPSHOT, userId)) {
        if (row.kind === "revision") snapshot.revision = row.value;
        else snapshot[row.kind].push(parseValue<never>(row));
      }
      return snapshot;
    },

    async files(userId) {
      const query = database.selectFrom("pcse_files").select("value").where("user_id", "=", toKey(userId));
      return (await explained(query.execute())).map(parseValue<FileStamp>);
    },

    write: (userId, work) =>
      explained(
        database
          .transaction()
          .execute(async (transaction) => work(await beginFor(transaction, toKey(userId)))),
      ),

    erase: (userId) =>
      explained(
        database.transaction().execute(async (transaction) => {
          await lockUser(transaction, toKey(userId));
          let deleted = 0n;
          for (const table of USER_TABLES) {
            const query = transaction.deleteFrom(table).where("user_id", "=", toKey(userId));
            deleted += (await query.executeTakeFirstOrThrow()).numDeletedRows;
          }
          // The lock itself is one row.
          return deleted > 1n;
        }),
      ),

    scrub: () => explained(backend.scrub()),
    close: () => explained(database.destroy()),
  };
}
