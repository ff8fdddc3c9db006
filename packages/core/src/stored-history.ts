import { pcseHome } from "@pcse/hooks";
import { PcseError, type Scorer, type SessionRecord } from "@pcse/types";
import { hasOwnStore, LOCAL_USER } from "./context/location.ts";
import { matcherFor, type SessionFilter } from "./intake/filter.ts";
import type { Analysis } from "./measure/analyze.ts";
import { scoreRecords } from "./measure/dimension.ts";
import { withOwnStore } from "./open.ts";
import { builtInScorers } from "./scorers/load.ts";

/** The local user's scored sessions. It loads no database library where there is no store. */
export async function storedRecords(configDir: string | undefined): Promise<SessionRecord[]> {
  return hasOwnStore(pcseHome()) ? withOwnStore(configDir, (pcse) => pcse.records(LOCAL_USER)) : [];
}

/** As `analyze`, for sessions that were scored when they were stored. */
export async function analyzeStored(
  stored: readonly SessionRecord[],
  options: SessionFilter & { scorers?: readonly Scorer[] },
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
