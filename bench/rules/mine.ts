import { buildProfile, defaultConfig as config } from "@pcse/profile";
import friction from "@pcse/scorer-friction";
import type { ProfileItem, SessionRecord } from "@pcse/types";
import { evidenceIn, withoutTemplates } from "../../packages/core/src/intake/templates.ts";
import type { Person } from "./measure.ts";

/** What a scan would keep of each session, as far as mining looks at it. */
export async function recordsOf({ sessions }: Person): Promise<SessionRecord[]> {
  const records: SessionRecord[] = [];
  for (const session of sessions) {
    const observations = { friction: { version: friction.version, verdicts: await friction.score(session) } };
    const evidence = await evidenceIn(session, config);
    records.push({ ...session, key: session.session_id, size: 0, observations, evidence });
  }
  return withoutTemplates(records);
}

/** The rules, routines and terms that are proposed at the start of the person's latest session. */
export function proposalsOf(sessions: SessionRecord[]): ProfileItem[] {
  const now =
    sessions
      .flatMap(({ started_at }) => started_at ?? [])
      .sort()
      .at(-1) ?? "2026-01-01";
  return buildProfile({ sessions, decisions: [], now, config }).items.filter(
    ({ kind }) => kind !== "preference",
  );
}
