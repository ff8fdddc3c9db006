import { pooledRate } from "@pcse/stats";
import { sum } from "@pcse/util";
import type { Dimension, ScoredSession } from "../measure/dimension.ts";
import { type Period, tallyOf } from "../measure/findings.ts";

// With fewer exchanges to a period, the band of intervals swamps the line.
const PERIODS = { fewest: 4, most: 20, exchangesEach: 80 };

/** Runs of whole sessions with about as many exchanges each, so that their intervals are about as wide. */
export function evenPeriods({ sessions }: Dimension): Period[] {
  const exchanges = sum(sessions.map((session) => tallyOf(session).total));
  const count = Math.min(
    PERIODS.most,
    Math.max(PERIODS.fewest, Math.round(exchanges / PERIODS.exchangesEach)),
  );

  const runs: ScoredSession[][] = Array.from({ length: count }, () => []);
  let before = 0;
  for (const session of sessions) {
    const { total } = tallyOf(session);
    if (total > 0) runs[Math.floor(((before + total / 2) / exchanges) * count)]?.push(session);
    before += total;
  }
  return runs
    .filter((run) => run.length > 0)
    .map((run) => ({
      from: run[0]?.score.started_at,
      to: run.at(-1)?.score.started_at,
      sessions: run.length,
      rate: pooledRate(run.map(tallyOf)),
    }));
}
