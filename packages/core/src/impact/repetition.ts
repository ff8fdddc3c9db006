import type { ProfileItem, SessionRecord } from "@pcse/types";

interface Period {
  /** How often the person said it. */
  times: number;
  /** How many sessions there were in which they could have said it. */
  sessions: number;
}

export interface RuleImpact extends Pick<ProfileItem, "id" | "kind" | "text" | "project"> {
  active_since: string;
  before: Period;
  after: Period;
}

export interface StillRepeated extends Pick<ProfileItem, "id" | "text"> {
  /** `briefing`, or the path of an instruction file. */
  written_in: string;
  /** How often it was said where that text applies. */
  times: number;
  /** How many of those came while it was certainly written there. */
  times_since: number;
}

type Evidence = ProfileItem["evidence"][number];

/** When and where things were said. */
export interface Timeline {
  /** In milliseconds. What has no date counts as older than any rule. */
  timeOf(evidence: Pick<Evidence, "session_id" | "at">): number;
  projectOf(evidence: Evidence): string | undefined;
  wasBriefedAfter(evidence: Evidence, time: number): boolean;
  /** When each session began, of one project or of all. */
  sessionTimes(project: string | undefined): number[];
}

export function createTimeline(
  history: readonly SessionRecord[],
  starts: ReadonlyMap<string, { at: string; fresh: boolean; briefing: "given" | "withheld" | "empty" }>,
): Timeline {
  const records = new Map(history.map((record) => [record.session_id, record]));
  // Cursor's transcripts have no dates, but its start hook does.
  const timeOf: Timeline["timeOf"] = ({ session_id, at }) =>
    Date.parse(at ?? records.get(session_id)?.started_at ?? starts.get(session_id)?.at ?? "") || 0;
  const begun = history.map(({ session_id, project }) => ({ project, time: timeOf({ session_id }) }));
  return {
    timeOf,
    projectOf: ({ session_id }) => records.get(session_id)?.project,
    wasBriefedAfter({ session_id }, time) {
      const start = starts.get(session_id);
      return start?.briefing === "given" && start.fresh && Date.parse(start.at) > time;
    },
    sessionTimes: (project) =>
      begun.filter((session) => project === undefined || session.project === project).map(({ time }) => time),
  };
}

/** For an active item, how often it was said before it became active, and after. */
export function countAround(item: ProfileItem, timeline: Timeline): RuleImpact | undefined {
  const { id, kind, text, project, active_since, status, evidence } = item;
  if (status !== "active" || active_since === undefined) return undefined;
  const isAfter = (time: number): boolean => time > Date.parse(active_since);
  const sessions = timeline.sessionTimes(project);
  const after = {
    times: evidence.map(timeline.timeOf).filter(isAfter).length,
    sessions: sessions.filter(isAfter).length,
  };
  const before = { times: item.times - after.times, sessions: sessions.length - after.sessions };
  return { id, kind, text, ...(project !== undefined && { project }), active_since, before, after };
}

/** Sayings in sessions that began with a briefing, after the item became active, where that briefing holds it. */
export function repeatedDespiteBriefing(
  { id, text, times, evidence, active_since }: ProfileItem,
  timeline: Timeline,
  isInBriefing: (project: string | undefined) => boolean,
): StillRepeated[] {
  const times_since = evidence.filter(
    (said) =>
      timeline.wasBriefedAfter(said, Date.parse(active_since ?? "")) &&
      isInBriefing(timeline.projectOf(said)),
  ).length;
  return times_since === 0 ? [] : [{ id, text, written_in: "briefing", times, times_since }];
}

/** Sayings in a project whose instruction file holds the item. When the line went in, the file cannot tell. */
export function repeatedDespiteFile(
  { id, text, evidence }: ProfileItem,
  timeline: Timeline,
  file: { path: string; project: string; changed: number },
): StillRepeated[] {
  const here = evidence.filter((said) => timeline.projectOf(said) === file.project);
  const times_since = here.filter((said) => timeline.timeOf(said) > file.changed).length;
  const isRepeated = times_since > 0 || here.length > 1;
  return isRepeated ? [{ id, text, written_in: file.path, times: here.length, times_since }] : [];
}
