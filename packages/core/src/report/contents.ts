import type { Briefing } from "@pcse/compiler";
import { buildProfile, type Config } from "@pcse/profile";
import { type FoldMemo, withMemo } from "@pcse/profile/internal";
import { type Decision, PcseError, type ProfileItem } from "@pcse/types";
import type { Standing } from "../agents/next-steps.ts";
import { createBriefer } from "../briefing/assemble.ts";
import type { Impact } from "../impact/impact.ts";
import { projectNamesOf, withPresentNames } from "../intake/project-names.ts";
import type { Analysis } from "../measure/analyze.ts";
import { type Findings, summarize } from "../measure/findings.ts";
import { measuredLines } from "../measure/measured-lines.ts";
import { type Portrait, portraitWith, styleIn } from "../measure/portrait.ts";
import { knownProjects } from "../memory/projects.ts";
import { coldStartCurve, type PlaceRate } from "./cold-start.ts";
import { type Episode, worstEpisodes } from "./episodes.ts";
import { evenPeriods } from "./periods.ts";

/** All that a report shows, as plain data. */
export interface ReportContents {
  /** When the first and the last session began. */
  from?: string;
  to?: string;
  /** Absent where the history is scores alone. */
  portrait?: Portrait | undefined;
  findings: Findings;
  /** By scorer name. */
  cold_start: Record<string, PlaceRate[]>;
  episodes: Episode[];
  /** What was said in two sessions or more, or is active; best first. Nothing rejected is among it. */
  items: ProfileItem[];
  /** For the project of the newest session. */
  briefing: Pick<Briefing, "tokens" | "lines"> & { project?: string };
  /** Only a store knows which sessions were briefed. */
  impact?: Impact;
  /** With it, the page says what to do next. */
  standing?: Standing | undefined;
}

export type History = Pick<Analysis, "records" | "dimensions" | "savedStyle">;

/** The contents of a report on an analysis. It needs no store, and writes nothing. */
export function reportContents(
  history: History,
  context: { decisions: readonly Decision[]; config: Config; now: string; memo?: FoldMemo | undefined },
): ReportContents {
  const { records } = history;
  const names = projectNamesOf(records, context.decisions);
  const decisions = context.decisions.map((decision) => withPresentNames(decision, names));
  const [{ items }] = withMemo(context.memo, () =>
    buildProfile({ sessions: records, measured: measuredLines(records), ...context, decisions }),
  );
  const project = latestProject(history);
  const briefing = createBriefer(
    items,
    context.config,
  )({
    project: knownProjects(records, []).find(({ name }) => name === project),
  });
  return assemble(history, items, { ...briefing, project });
}

export const latestProject = ({ records }: History): string | undefined =>
  records.findLast(({ project }) => project !== undefined)?.project;

export function assemble(
  history: History,
  items: readonly ProfileItem[],
  { tokens, lines, project }: ReportContents["briefing"],
): ReportContents {
  const { dimensions } = history;
  const times = (dimensions[0]?.sessions ?? []).flatMap(({ score }) => score.started_at ?? []);
  const recovery = dimensions.find(({ scorer }) => scorer.name === "recovery");
  const findings = summarize(dimensions);
  if (Object.values(findings).every(({ rate }) => rate.total === 0)) {
    const message =
      "These scores do not say how many exchanges they cover, and a report needs that. Give it the sessions themselves.";
    throw new PcseError("invalid_input", message);
  }
  for (const dimension of dimensions) {
    const found = findings[dimension.scorer.name];
    if (found) found.timeline = evenPeriods(dimension);
  }
  const style = styleIn(history);
  return {
    from: times[0],
    to: times.at(-1),
    portrait: style && portraitWith(style, history.records),
    findings,
    cold_start: Object.fromEntries(
      dimensions.map((dimension) => [dimension.scorer.name, coldStartCurve(dimension)]),
    ),
    episodes: recovery ? worstEpisodes(recovery) : [],
    items: items.filter(
      ({ status, sessions }) => status === "active" || (status === "proposed" && sessions >= 2),
    ),
    briefing: { tokens, lines: lines.filter(({ taken }) => taken), project },
  };
}
