import { statSync } from "node:fs";
import { resolve } from "node:path";
import { projectOf } from "@pcse/transcripts";
import type { Session } from "@pcse/types";
import { invalid } from "@pcse/types/internal";
import { parseTime } from "./order.ts";

export interface SessionFilter {
  /** A project's name, its last part, or a folder within it. */
  project?: string;
  /** A tool, such as `codex`. */
  source?: string;
  /** ISO 8601. Sessions without a time are then left out. */
  since?: string;
}

type Filterable = Pick<Session, "project" | "source" | "started_at"> & { exchanges?: { at?: string }[] };

export function matcherFor({ project, source, since }: SessionFilter): (session: Filterable) => boolean {
  const earliest = parseTime(since);
  if (since !== undefined && earliest === undefined) throw invalid("since", "an ISO 8601 date", since);
  const names = project === undefined ? undefined : projectNames(project);

  return (session) => {
    const own = `/${session.project?.toLowerCase()}`;
    const started = parseTime(session.started_at ?? session.exchanges?.[0]?.at);
    return (
      (names === undefined || names.some((name) => own.endsWith(`/${name}`))) &&
      (source === undefined || `${session.source}-`.toLowerCase().startsWith(`${source.toLowerCase()}-`)) &&
      (earliest === undefined || (started !== undefined && started >= earliest))
    );
  };
}

function projectNames(project: string): string[] {
  const isFolder = statSync(project, { throwIfNoEntry: false })?.isDirectory();
  const isBareName = !/^\.|[/\\]/.test(project);
  return [project, ...(isFolder && !isBareName ? [projectOf(resolve(project))] : [])].map((name) =>
    name.toLowerCase(),
  );
}
