import type { Config } from "@pcse/profile";
import type { Store } from "@pcse/store";

/** What every use case works with. */
export interface Context {
  store: Store;
  config: Config;
  /** Changes with the configuration. */
  configDigest: string;
  /** Where the hooks look for briefings. Absent where this store is not the one that they serve. */
  briefingsHome: string | undefined;
  /** ISO 8601. */
  now(): string;
}
