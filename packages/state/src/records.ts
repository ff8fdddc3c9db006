import type { SessionRecord, Verdict } from "@pcse/types";
import { digestOf } from "./digest.ts";
import type { State } from "./schema.ts";

/**
 * A verified state's sessions, as a store keeps them. A state with no `records` gives them from its dimensions,
 * with a size of 0; those of its scores that have no verdicts are skipped.
 */
export function recordsOf(state: State): { records: SessionRecord[]; skipped: number } {
  if (state.records) return { records: state.records, skipped: 0 };
  const records = new Map<string, SessionRecord>();
  let skipped = 0;
  for (const { scorer, sessions } of Object.values(state.dimensions)) {
    const namesakes = new Map<string, number>();
    skipped = Math.max(skipped, sessions.filter(({ per_exchange }) => !per_exchange?.length).length);
    for (const {
      per_exchange,
      session_id = "?",
      source,
      model,
      project,
      started_at,
      scorer_version,
    } of sessions) {
      if (!per_exchange?.length) continue;
      const name = digestOf([source ?? "", session_id]).slice(0, 20);
      namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
      const key = `scores ${name} ${namesakes.get(name)}`;
      const record = records.get(key) ?? {
        ...{ key, session_id, source, model, project, started_at, size: 0 },
        exchanges: per_exchange.map(({ id }) => (id === "?" ? {} : { id })),
        observations: {},
        evidence: [],
      };
      if (per_exchange.length !== record.exchanges.length) continue;
      const verdicts = per_exchange.map(({ id: _id, ...verdict }): Verdict => verdict);
      const observation = { version: scorer_version ?? scorer.version, verdicts };
      records.set(key, { ...record, observations: { ...record.observations, [scorer.name]: observation } });
    }
  }
  return { records: [...records.values()], skipped };
}
