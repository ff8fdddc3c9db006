export { openStore } from "./open.ts";
export type { FileStamp, Snapshot, Store, StoredSession, Transaction } from "./store.ts";
