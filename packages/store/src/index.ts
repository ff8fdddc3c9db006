export { openStore, readDecisions } from "./open.ts";
export type { FileStamp, Snapshot, Store, StoredSession, Transaction } from "./store.ts";
export { sqlitePath, sqliteUrl } from "./url.ts";
