import type { Trend } from "@pcse/stats";
import type { ProfileItem } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { scoreRecords } from "../measure/dimension.ts";
import { type DimensionFindings, summarize } from "../measure/findings.ts";
import { builtInScorers } from "../scorers/load.ts";
import { namesIn, profileOf, scoredHistory } from "./history.ts";
import { projectFor } from "./projects.ts";

const MOST_RULES = 10;

export interface Summary {
  sessions: number;
  /** By scorer name, over all projects. `rate` is the share of exchanges flagged, with its 95% interval. */
  dimensions: Record<
    string,
    { rate: number; low: number; high: number; trend: Trend["verdict"]; hash: string }
  >;
  project?: string;
  /** The strongest of the active items that hold in the project. */
  rules: Pick<ProfileItem, "id" | "kind" | "text" | "times">[];
  /** How many are active there in all. */
  active: number;
  /** How many proposals wait for the person to accept or reject them. */
  proposals: number;
}

export async function summary(
  context: Context,
  userId: string,
  options: { project?: string | undefined } = {},
): Promise<Summary> {
  const facts = await context.store.snapshot(userId);
  const history = scoredHistory(facts);
  const { items } = profileOf(context, facts, history);
  const name = projectFor(userId, options.project, history, items, namesIn(facts))?.name;
  const active = items.filter(({ status, project = name }) => status === "active" && project === name);
  const scored = scoreRecords(history, await builtInScorers()).filter(({ sessions }) => sessions.length > 0);
  return {
    sessions: history.length,
    dimensions: Object.fromEntries(
      Object.entries(summarize(scored)).map(([scorer, findings]) => [scorer, headline(findings)]),
    ),
    ...(name && { project: name }),
    rules: active.slice(0, MOST_RULES).map(({ id, kind, text, times }) => ({ id, kind, text, times })),
    active: active.length,
    proposals: items.filter(({ status }) => status === "proposed").length,
  };
}

const rounded = (share: number): number => Math.round(share * 1000) / 1000;

function headline({
  rate: { rate, low, high },
  trend,
  hash,
}: DimensionFindings): Summary["dimensions"][string] {
  return { rate: rounded(rate), low: rounded(low), high: rounded(high), trend: trend.verdict, hash };
}
