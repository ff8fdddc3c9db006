import { pcseHome } from "@pcse/hooks";
import { standingOf } from "../agents/next-steps.ts";
import { hasOwnStore, LOCAL_USER, storedDecisions } from "../context/location.ts";
import type { SessionFilter } from "../intake/filter.ts";
import { withOwnContext } from "../open.ts";
import type { Pcse } from "../pcse.ts";
import { analyzeRecords } from "../stored-history.ts";
import { assemble, latestProject, type ReportContents } from "./contents.ts";

/** The contents of a report on the local user's store, or nothing where there is none or it holds no session. */
export async function storedReportContents(
  options: SessionFilter & { configDir?: string } = {},
): Promise<ReportContents | undefined> {
  if (!hasOwnStore(pcseHome())) return undefined;
  const { useCasesOf } = await import("../compose.ts");
  return withOwnContext(options.configDir, async (context) => {
    // Each part of the report would otherwise load the whole history for itself.
    const snapshot = await context.store.snapshot(LOCAL_USER);
    const store = { ...context.store, snapshot: async () => snapshot };
    return gather(useCasesOf({ ...context, store }), options);
  });
}

async function gather(pcse: Pcse, filter: SessionFilter): Promise<ReportContents | undefined> {
  const stored = await pcse.records(LOCAL_USER);
  if (stored.length === 0) return undefined;
  const history = await analyzeRecords(stored, filter);
  const { records } = history;
  const items = await pcse.rules(LOCAL_USER);
  const briefing = await pcse.brief(LOCAL_USER, { project: latestProject(history) });
  const standing = await standingOf(records, await storedDecisions());
  if (records.length === stored.length) {
    return { ...assemble(history, items, briefing), standing, impact: await pcse.impact(LOCAL_USER) };
  }

  // A report on one project must quote nothing that was typed in another.
  const shown = new Set(records.map(({ session_id }) => session_id));
  const saidHere = items.flatMap((item) => {
    const evidence = item.evidence.filter(({ session_id }) => shown.has(session_id));
    const sessions = new Set(evidence.map(({ session_id }) => session_id)).size;
    return sessions === 0 && !item.measured ? [] : [{ ...item, evidence, times: evidence.length, sessions }];
  });
  return { ...assemble(history, saidHere, briefing), standing };
}
