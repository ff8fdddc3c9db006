import { openStore, storeExists } from "./open.ts";
import type { Store } from "./store.ts";

/** Like `openStore`, but a store that is not there reads as empty, and is created by the first write. */
export async function openStoreOnDemand(url: string): Promise<Store> {
  if (await storeExists(url)) return openStore(url);

  let opening: Promise<Store> | undefined;
  const created = (): Promise<Store> => {
    opening ??= openStore(url).catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  };
  // Another process may create it at any time.
  const existing = async (): Promise<Store | undefined> =>
    opening || (await storeExists(url)) ? created() : undefined;

  return {
    revision: async (userId) => (await existing())?.revision(userId) ?? "",
    snapshot: async (userId) =>
      (await existing())?.snapshot(userId) ?? { revision: "", sessions: [], decisions: [] },
    files: async (userId) => (await existing())?.files(userId) ?? [],
    receipts: async (userId, prefix) => (await existing())?.receipts(userId, prefix) ?? [],
    write: async (userId, work) => (await created()).write(userId, work),
    erase: async (userId) => (await existing())?.erase(userId) ?? false,
    scrub: async () => (await existing())?.scrub(),
    isScrubDue: async () => (await existing())?.isScrubDue() ?? false,
    close: async () => (await opening)?.close(),
  };
}
