import { pcseHome } from "@pcse/hooks";
import { withMemo } from "@pcse/profile/internal";
import { standingOf } from "../agents/next-steps.ts";
import { briefFrom } from "../briefing/brief.ts";
import { outlineOf } from "../briefing/outline.ts";
import type { Context } from "../context/context.ts";
import { hasOwnStore, LOCAL_USER } from "../context/location.ts";
import { impactOf } from "../impact/impact.ts";
import type { SessionFilter } from "../intake/filter.ts";
import { namesIn, profileOf, scoredHistory } from "../memory/history.ts";
import { storedMemo } from "../memory/ledger/files.ts";
import { withOwnContext } from "../open.ts";
import { analyzeRecords } from "../stored-history.ts";
import { assemble, latestProject, type ReportContents } from "./contents.ts";

/** The contents of a report on the local user's store, or nothing where there is none or it holds no session. */
export async function storedReportContents(
  options: SessionFilter & { configDir?: string } = {},
): Promise<ReportContents | undefined> {
  if (!hasOwnStore(pcseHome())) return undefined;
  return withOwnContext(options.configDir, (context) => gather(context, options));
}

async function gather(context: Context, filter: SessionFilter): Promise<ReportContents | undefined> {
  const facts = await context.store.snapshot(LOCAL_USER);
  const stored = scoredHistory(facts);
  if (stored.length === 0) return undefined;
  const history = await analyzeRecords(stored, filter);
  const { records } = history;
  const [{ items }] = withMemo(storedMemo(), () => profileOf(context, facts, stored));
  const outline = outlineOf(namesIn(facts), stored, items);
  const briefing = await briefFrom(context, LOCAL_USER, outline, { project: latestProject(history) });
  const standing = await standingOf(records, facts.decisions);
  if (records.length === stored.length) {
    const impact = impactOf(context, LOCAL_USER, stored, items);
    return { ...assemble(history, items, briefing), standing, impact };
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
