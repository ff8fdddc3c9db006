import { existsSync } from "node:fs";
import { join } from "node:path";
import { pcseHome } from "@pcse/hooks";
import type { Decision } from "@pcse/types";

/** The person at this machine: the user of the command line, and the only one whom the hooks brief. */
export const LOCAL_USER = "local";

const defaultFile = (home: string): string => join(home, "pcse.db");

/** Where the scorer `llm` keeps its verdicts. */
export const verdictCachePath = (home: string): string => join(home, "llm-verdicts.txt");

/** The store that the command line and the hooks use. */
export const ownDatabaseUrl = (home: string): string =>
  process.env.PCSE_DATABASE_URL || `sqlite:///${defaultFile(home)}`;

export const hasOwnStore = (home: string): boolean =>
  Boolean(process.env.PCSE_DATABASE_URL) || existsSync(defaultFile(home));

/** The local user's decisions. It creates nothing, and loads no database library where there is no store. */
export async function storedDecisions(): Promise<Decision[]> {
  const home = pcseHome();
  if (!hasOwnStore(home)) return [];
  const { readDecisions } = await import("@pcse/store/internal");
  return readDecisions(ownDatabaseUrl(home), LOCAL_USER);
}
