// Shared by PCSE's own packages. Not public: it may change in any release.
export { openStoreOnDemand } from "./on-demand.ts";
export { countStored, readDecisions, readFiled } from "./open.ts";
export { sqlitePath, sqliteUrl } from "./url.ts";
