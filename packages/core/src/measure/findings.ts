// The figures that a person is shown. The vector weighs every session alike, while these pool all exchanges and have intervals.
import { compare, embed } from "@pcse/embedding";
import { compute } from "@pcse/hash";
import {
  type Comparison,
  comparePaired,
  pooledRate,
  type Rate,
  type Tally,
  type Trend,
  trend,
} from "@pcse/stats";
import { isPlainlyTyped } from "@pcse/style/internal";
import type { Verdict } from "@pcse/types";
import { byCodePoint, sum } from "@pcse/util";
import { buildVector } from "@pcse/vector";
import { corpusBaseline } from "./baselines.ts";
import type { Dimension, ScoredSession } from "./dimension.ts";

export interface Group {
  name: string;
  sessions: number;
  rate: Rate;
}

export interface Period {
  from?: string;
  to?: string;
  sessions: number;
  rate: Rate;
}

export interface WorstSession extends Tally {
  session_id?: string;
  project?: string;
  started_at?: string;
  quote?: string;
  reason?: string;
}

export interface DimensionFindings {
  scorer: Dimension["scorer"];
  sessions: number;
  rate: Rate;
  /** Whether the rate is changing, over the sessions that this version of the scorer saw. */
  trend: Trend;
  /** Friction alone has these: the share of exchanges of each kind. They add up to less where a flag has no kind. */
  kinds?: Record<"misread" | "failure", Rate>;
  /** A session's first three exchanges (`b`) against its later ones (`a`). Friction leaves out the very first. */
  cold_start: Comparison;
  /** The sums of the verdicts' own counts. */
  counts: Record<string, number>;
  /** Runs of sessions, oldest first. */
  timeline: Period[];
  by: Record<"project" | "source" | "model", Group[]>;
  worst: WorstSession[];
  hash: string;
  /** The standardised cosine of the earlier half of the history and the later half. */
  drift?: number;
}

/** By scorer name, in the order given. */
export type Findings = Record<string, DimensionFindings>;

export const EARLY_EXCHANGES = 3;
const WORST_SESSIONS = 5;
const PERIODS = { fewest: 8, most: 24, exchangesEach: 25 };
const FEWEST_SESSIONS_FOR_DRIFT = 10;

export function summarize(dimensions: readonly Dimension[]): Findings {
  return Object.fromEntries(dimensions.map((dimension) => [dimension.scorer.name, summarizeOne(dimension)]));
}

function summarizeOne({ scorer, sessions }: Dimension): DimensionFindings {
  // An earlier reader took machine text for turns, so a change of reader would pass for a trend.
  const reader = sessions.reduce((newest, { record }) => Math.max(newest, record?.reader ?? 0), 0);
  const current = sessions.filter(
    ({ score, record }) => score.scorer_version === undefined && (record?.reader ?? 0) === reader,
  );
  return {
    scorer,
    sessions: sessions.length,
    rate: rateOf(sessions),
    ...(scorer.name === "friction" && frictionKinds(sessions)),
    trend: trend(current.map(tallyOf)),
    cold_start: comparePaired(
      sessions.map((session) => [
        tallyBetween(session, EARLY_EXCHANGES),
        tallyBetween(session, firstPossible(scorer.name), EARLY_EXCHANGES),
      ]),
    ),
    counts: sumCounts(sessions),
    timeline: timeline(sessions),
    by: {
      project: groupBy(sessions, "project"),
      source: groupBy(sessions, "source"),
      model: groupBy(sessions, "model"),
    },
    worst: worstSessions(sessions),
    hash: compute(vectorOf(sessions)).hash,
    drift: drift(scorer.name, current),
  };
}

/** Few people ever have to explain a term again, and a rate of 0 tells them nothing. */
export const isWorthShowing = ({ scorer, rate }: DimensionFindings): boolean =>
  scorer.name !== "vocabulary" || rate.flagged > 0;

/** A first message has nothing before it to correct, so it would flatter the start of a session. */
export const firstPossible = (scorerName: string): number =>
  Number(["friction", "recovery"].includes(scorerName));

/** A state file's scores, and version 1 of the friction scorer, have the kind only as the reason's first word. */
export const frictionKind = ({ kind, reason }: Verdict): string | undefined =>
  kind ?? reason.split(":", 1)[0];

function frictionKinds(sessions: ScoredSession[]): Pick<DimensionFindings, "kinds"> {
  const flags = sessions.map(({ record, verdicts, score }) =>
    (record
      ? verdicts.filter((_, index) => record.exchanges[index]?.via !== "machine")
      : (score.per_exchange ?? [])
    )
      .filter((verdict) => verdict.score === 1)
      .map(frictionKind),
  );
  const rateOfKind = (wanted: string): Rate =>
    pooledRate(
      sessions.map((session, index) => ({
        flagged: flags[index]?.filter((kind) => kind === wanted).length ?? 0,
        total: tallyOf(session).total,
      })),
    );
  const kinds = { misread: rateOfKind("misread"), failure: rateOfKind("failure") };
  return kinds.misread.flagged + kinds.failure.flagged > 0 ? { kinds } : {};
}

const rateOf = (sessions: ScoredSession[]): Rate => pooledRate(sessions.map(tallyOf));
const vectorOf = (sessions: ScoredSession[]): number[] =>
  buildVector(sessions.map(({ score }) => score)).vector;

export function tallyOf({ score }: ScoredSession): Tally {
  const total = score.total_exchanges ?? 0;
  return { flagged: Math.min(total, score.total_flagged ?? Math.round(score.ratio * total)), total };
}

/** The typed exchanges from position `start` up to `end`. Machine turns hold a position, as they warm a session too. */
export function tallyBetween({ record, verdicts }: ScoredSession, start: number, end = Infinity): Tally {
  const tally = { flagged: 0, total: 0 };
  for (let index = start; index < Math.min(end, verdicts.length); index++) {
    if (record?.exchanges[index]?.via === "machine") continue;
    tally.flagged += (verdicts[index] as Verdict).score;
    tally.total++;
  }
  return tally;
}

function sumCounts(sessions: ScoredSession[]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const { score } of sessions) {
    score.per_exchange?.forEach(({ counts }) => {
      for (const name in counts) totals.set(name, (totals.get(name) ?? 0) + (counts[name] as number));
    });
  }
  return Object.fromEntries(totals);
}

function timeline(sessions: ScoredSession[]): Period[] {
  const wanted = Math.floor(sum(sessions.map((session) => tallyOf(session).total)) / PERIODS.exchangesEach);
  const length = Math.min(sessions.length, PERIODS.most, Math.max(PERIODS.fewest, wanted));
  const edge = (index: number): number => Math.round((index * sessions.length) / length);
  return Array.from({ length }, (_, index) => {
    const run = sessions.slice(edge(index), edge(index + 1));
    return {
      from: run[0]?.score.started_at,
      to: run.at(-1)?.score.started_at,
      sessions: run.length,
      rate: rateOf(run),
    };
  });
}

function groupBy(sessions: ScoredSession[], field: keyof DimensionFindings["by"]): Group[] {
  const groups = new Map<string, ScoredSession[]>();
  for (const session of sessions) {
    const name = session.score[field];
    if (name === undefined) continue;
    const members = groups.get(name) ?? [];
    if (members.push(session) === 1) groups.set(name, members);
  }
  return [...groups]
    .map(([name, members]) => ({ name, sessions: members.length, rate: rateOf(members) }))
    .sort((a, b) => b.rate.total - a.rate.total || byCodePoint(a.name, b.name));
}

function worstSessions(sessions: ScoredSession[]): WorstSession[] {
  // The count of flags times their share, so that the worst session has both many flags and a high rate.
  const cost = ({ flagged, total }: Tally): number => (flagged * flagged) / (total + EARLY_EXCHANGES);
  return sessions
    .map((session) => ({ session, tally: tallyOf(session) }))
    .filter(({ tally }) => tally.flagged > 0)
    .sort((a, b) => cost(b.tally) - cost(a.tally))
    .slice(0, WORST_SESSIONS)
    .map(({ session, tally }) => {
      const { session_id, project, started_at } = session.score;
      return { session_id, project, started_at, ...tally, ...tellingQuote(session) };
    });
}

/** The flagged turn that is most surely the person's own complaint: nothing was pasted, and it says enough. */
function tellingQuote({ record, verdicts }: ScoredSession): Pick<WorstSession, "quote" | "reason"> {
  const quoted = (record?.exchanges ?? []).flatMap(({ quote, via }, index) => {
    const verdict = verdicts[index];
    if (!quote || via === "machine" || verdict?.score !== 1) return [];
    const isPlain = !record?.style || isPlainlyTyped(record.style, index);
    return [
      {
        quote,
        reason: verdict.reason,
        rank: 2 * Number(isPlain) + Number(frictionKind(verdict) === "misread"),
      },
    ];
  });
  const [best] = quoted.sort((a, b) => b.rank - a.rank || b.reason.length - a.reason.length);
  return best ? { quote: best.quote, reason: best.reason } : {};
}

function drift(scorerName: string, sessions: ScoredSession[]): number | undefined {
  if (sessions.length < FEWEST_SESSIONS_FOR_DRIFT) return undefined;
  const options = { baseline: corpusBaseline(scorerName) };
  const middle = Math.floor(sessions.length / 2);
  return compare(
    embed(vectorOf(sessions.slice(0, middle)), undefined, options),
    embed(vectorOf(sessions.slice(middle)), undefined, options),
  );
}
