import type { Session } from "@pcse/types";
import { expectList, expectObject, expectString } from "@pcse/types/internal";
import { observeStyle } from "./observe.ts";
import { foldStyle, type Style } from "./style.ts";

/** The style of one person's sessions, in any order. */
export function styleOf(sessions: readonly Session[]): Style {
  return foldStyle(
    expectList(sessions, "sessions", (value, field) => {
      expectList(expectObject(value, field).exchanges, `${field}.exchanges`, (exchange, place) => {
        const { user, assistant } = expectObject(exchange, place);
        return [expectString(user, `${place}.user`), expectString(assistant, `${place}.assistant`)];
      });
      const session = value as Session;
      return { source: session.source, exchanges: session.exchanges, style: observeStyle(session) };
    }),
  );
}
