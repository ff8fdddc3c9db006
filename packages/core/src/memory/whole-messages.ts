import { statSync } from "node:fs";
import { isForgottenMessage, placeKey, placeOfExchange } from "@pcse/profile/internal";
import { readTurn } from "@pcse/text";
import type { ProfileItem } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { withoutCredentials } from "../intake/credentials.ts";
import { readPaths } from "../intake/read-paths.ts";
import { sendable } from "./sendable.ts";

/** A larger transcript or export would keep the person waiting for no more than context. */
const LARGEST_FILE = 64 << 20;

/** The items, with the person's whole message beside each quote whose transcript survives. Nothing is stored. */
export async function withWholeMessages(
  { store, config }: Context,
  userId: string,
  items: readonly ProfileItem[],
): Promise<ProfileItem[]> {
  const quoted = items.flatMap(({ evidence }) => evidence.filter(({ quote }) => quote !== ""));
  const wanted = new Set(quoted.map(placeKey));
  const sessionIds = new Set(quoted.map(({ session_id }) => session_id));
  const { sessions, decisions } = await store.snapshot(userId);
  const files = sessions.flatMap(({ file, record }) =>
    file && sessionIds.has(record.session_id) ? [file] : [],
  );

  const messages = new Map<string, string>();
  await readPaths([...new Set(files)].filter(isQuickToRead), async (reading) => {
    if (reading.kind !== "session") return;
    const { session_id = "?", exchanges } = reading.session;
    for (const [index, exchange] of exchanges.entries()) {
      const place = placeOfExchange({ session_id, exchanges }, index);
      if (!wanted.has(placeKey(place))) continue;
      const text = await sendable(withoutCredentials(readTurn(exchange).prose, exchange), config);
      if (text && !isForgottenMessage(place, text, decisions)) messages.set(placeKey(place), text);
    }
  });
  return items.map((item) => ({
    ...item,
    evidence: item.evidence.map((said) => {
      const message = said.quote && messages.get(placeKey(said));
      return message ? { ...said, message } : said;
    }),
  }));
}

function isQuickToRead(file: string): boolean {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size <= LARGEST_FILE;
  } catch {
    return false;
  }
}
