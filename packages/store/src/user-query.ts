import { CompiledQuery } from "kysely";
import type { Backend } from "./backend.ts";

const MOST_USERS = 64;

export interface UserRow {
  user_id: string;
  kind: string;
  value: string;
}

/**
 * A query for one user's rows. Calls that arrive in one turn of the event loop share a round trip, which is most
 * of the cost on a busy server. It is sent after they arrived, so none gets a stale answer.
 */
export function userQuery(backend: Backend, text: string): (user_id: string) => Promise<UserRow[]> {
  let gathering: { users: Set<string>; rows: Promise<UserRow[]> } | undefined;

  const send = async (users: Set<string>): Promise<UserRow[]> => {
    await new Promise(setImmediate);
    if (gathering?.users === users) gathering = undefined;
    const query = CompiledQuery.raw(text, [backend.toList([...users])]);
    return (await backend.database.executeQuery<UserRow>(query)).rows;
  };

  return async (user_id) => {
    if (!gathering || gathering.users.size === MOST_USERS) {
      const users = new Set<string>();
      gathering = { users, rows: send(users) };
    }
    gathering.users.add(user_id);
    return (await gathering.rows).filter((row) => row.user_id === user_id);
  };
}
