import { pcseHome } from "@pcse/hooks";
import { PcseError, type Scorer, type SessionRecord } from "@pcse/types";
import { hasOwnStore, LOCAL_USER } from "./context/location.ts";
import { matcherFor, type SessionFilter } from "./intake/filter.ts";
import type { Analysis } from "./measure/analyze.ts";
import { scoreRecords } from "./measure/dimension.ts";
import { withOwnStore } from "./open.ts";
import { builtInScorers } from "./scorers/load.ts";

type StoredOptions = SessionFilter & { scorers?: readonly Scorer[] };

/** As `analyze`, for the local user's stored sessions, or nothing where there are none. It creates no store. */
export async function analyzeStored(
  options: StoredOptions & { configDir?: string } = {},
): Promise<Analysis | undefined> {
  if (!hasOwnStore(pcseHome())) return undefined;
  const stored = await withOwnStore(options.configDir, (pcse) => pcse.records(LOCAL_USER));
  return stored.length === 0 ? undefined : analyzeRecords(stored, options);
}

export async function analyzeRecords(
  stored: readonly SessionRecord[],
  options: StoredOptions,
): Promise<Analysis> {
  const records = stored.filter(matcherFor(options));
  if (records.length === 0) {
    const message = `None of the ${stored.length} stored sessions matches the filters. Leave them out to see the projects, tools and dates.`;
    throw new PcseError("not_found", message);
  }
  const dimensions = scoreRecords(records, options.scorers ?? (await builtInScorers()));
  const unseen = options.scorers && dimensions.find(({ sessions }) => sessions.length === 0);
  if (unseen) {
    const message = `The store holds no scores by ${unseen.scorer.name}, and no text to score. Name the history: pcse run FILE`;
    throw new PcseError("not_found", message);
  }
  return { intake: { files: 0, bytes: 0, skipped: {}, problems: [] }, records, dimensions };
}
