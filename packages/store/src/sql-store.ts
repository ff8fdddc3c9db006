import { CompiledQuery } from "kysely";
import type { Backend } from "./backend.ts";
import { AS_ONE_LIST, parseValue, sessionParser, toKey } from "./encoding.ts";
import { Journal } from "./journal.ts";
import type { FileStamp, Snapshot, Store } from "./store.ts";
import { beginFor, ERASURES, lockUser, noteErasure } from "./transaction.ts";
import { userQuery } from "./user-query.ts";

const USER_TABLES = ["pcse_sessions", "pcse_decisions", "pcse_files", "pcse_receipts", "pcse_users"] as const;

export function createStore(backend: Backend): Store {
  const { database } = backend;
  const journal = new Journal();
  const explained = <Result>(attempt: Promise<Result>): Promise<Result> =>
    attempt.catch((error: unknown) => {
      throw backend.explain(error);
    });

  // These two run for every compiled prompt, so they skip the query builder.
  const theirs = `where user_id ${backend.inList}`;
  const revisions = `select user_id, 'revision' as kind, revision as value from pcse_users ${theirs}`;
  const selectRevision = userQuery(backend, revisions);
  // One statement sees one moment, so the rows and their revision agree without a transaction.
  const selectSnapshot = userQuery(
    backend,
    `${revisions}
    union all select user_id, 'session', value from pcse_sessions ${theirs}
    union all select user_id, 'decision', value from pcse_decisions ${theirs}`,
  );
  const erasures = database.selectFrom("pcse_receipts").select("key").where("user_id", "=", ERASURES);

  return {
    async revision(userId) {
      let revision = "";
      await explained(
        selectRevision(toKey(userId), ({ value }) => {
          revision = value;
        }),
      );
      return revision;
    },

    async snapshot(userId) {
      const parseSession = sessionParser();
      const snapshot: Snapshot = { revision: "", sessions: [], decisions: [] };
      await explained(
        selectSnapshot(toKey(userId), (row) => {
          if (row.kind === "revision") snapshot.revision = row.value;
          else if (row.kind === "session") snapshot.sessions.push(parseSession(row));
          else snapshot.decisions.push(parseValue(row));
        }),
      );
      return snapshot;
    },

    async files(userId) {
      // Nearly all of this table is one user's, so the index is avoided: going through it takes three times as long.
      const query = CompiledQuery.raw(`select ${AS_ONE_LIST} from pcse_files where user_id || '' = $1`, [
        toKey(userId),
      ]);
      const { rows } = await explained(database.executeQuery<{ value: string }>(query));
      return rows.flatMap(parseValue<FileStamp[]>);
    },

    async receipts(userId, prefix) {
      const theirs = database.selectFrom("pcse_receipts").select("key").where("user_id", "=", toKey(userId));
      return (await explained(theirs.where("key", "like", `${prefix}%`).execute())).map(({ key }) => key);
    },

    write: (userId, work) =>
      explained(
        database
          .transaction()
          .execute(async (transaction) => work(await beginFor(transaction, toKey(userId), journal))),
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
          if (deleted <= 1n) return false;
          await noteErasure(transaction);
          return true;
        }),
      ),

    async scrub() {
      // An erasure that is made meanwhile keeps its note.
      const notes = await explained(erasures.execute());
      await explained(backend.scrub());
      if (notes.length === 0) return;
      const remove = database.deleteFrom("pcse_receipts").where("user_id", "=", ERASURES);
      await explained(
        database.transaction().execute(async (transaction) => {
          for (const { key } of notes) await transaction.executeQuery(remove.where("key", "=", key));
        }),
      );
    },
    isScrubDue: async () => (await explained(erasures.limit(1).execute())).length > 0,
    close: () => explained(database.destroy()),
  };
}
