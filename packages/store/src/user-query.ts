import { CompiledQuery } from "kysely";
import type { Backend } from "./backend.ts";

const MOST_USERS = 64;

interface UserRow {
  user_id: string;
  kind: string;
  value: string;
}

interface Caller {
  take(row: UserRow): void;
  error?: unknown;
}

/**
 * A query for one user's rows. Calls that arrive in one turn of the event loop share a round trip, which is most
 * of the cost on a busy server. It is sent after they arrived, so none gets a stale answer.
 */
export function userQuery(
  backend: Backend,
  text: string,
): (user_id: string, take: Caller["take"]) => Promise<void> {
  let gathering: { callers: Map<string, Caller[]>; done: Promise<void> } | undefined;

  const send = async (callers: Map<string, Caller[]>): Promise<void> => {
    await new Promise(setImmediate);
    if (gathering?.callers === callers) gathering = undefined;
    await backend.eachRow<UserRow>(CompiledQuery.raw(text, [backend.toList([...callers.keys()])]), (row) => {
      for (const caller of callers.get(row.user_id) ?? []) {
        try {
          caller.take(row);
        } catch (error) {
          // One user's damaged row must not fail the others.
          caller.error ??= error;
        }
      }
    });
  };

  return async (user_id, take) => {
    if (!gathering || gathering.callers.size === MOST_USERS) {
      const callers = new Map<string, Caller[]>();
      gathering = { callers, done: send(callers) };
    }
    const caller: Caller = { take };
    gathering.callers.set(user_id, [...(gathering.callers.get(user_id) ?? []), caller]);
    await gathering.done;
    if (caller.error) throw caller.error;
  };
}
