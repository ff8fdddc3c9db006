// The ledger is a settled history, cut down to what the rules are folded from.
import type { StoredSession } from "@pcse/store";
import type { Evidence, ExchangeRecord, SessionRecord, Verdict } from "@pcse/types";
import { embeddedBytes } from "@pcse/util/embedded";
import { isScored } from "../history.ts";
import { findKin } from "./kin.ts";

/** What many sessions have in common. */
type Head = Pick<SessionRecord, "source" | "project" | "cwd" | "maybe_headless" | "seen_at">;
/** What is the same each time that something is said. */
type Saying = Omit<Evidence, "exchange" | "span">;
/** An exchange that holds evidence, or opens a session that has no time of its own. */
type Turn = [
  index: number,
  id: string | null,
  at: string | null,
  via: ExchangeRecord["via"] | null,
  friction: number,
];
type Said = [saying: number, exchange: number, ...span: [] | [number, number]];
type Body = [
  session_id: string,
  started_at: string | null,
  place: string | null,
  exchanges: number,
  turns: Turn[],
  said: Said[],
];
/** One stored session. It has no body if it is a lone message, or if settling dropped it. */
export type Row = [key: string, kin: number, head: number, body?: Body];

export interface Ledger {
  /** Those with a body are oldest first. */
  rows: Row[];
  heads: Head[];
  sayings: Saying[];
  /** The first stands for every exchange that was not flagged. */
  verdicts: Verdict[];
  /** The kins that hold a lone message. */
  messages: number[];
  /** As `findKin` gives them, in base 64. */
  ties: string;
}

/** Gives each distinct value its place in `list`. */
function numberer<Value>(list: Value[]): (value: Value) => number {
  const numbers = new Map<string, number>();
  return (value) => {
    const json = JSON.stringify(value);
    if (!numbers.has(json)) numbers.set(json, list.push(value) - 1);
    return numbers.get(json) as number;
  };
}

/** `settled` is what `settledCopiesIn` made of the sessions. */
export function ledgerOf(sessions: readonly StoredSession[], settled: readonly SessionRecord[]): Ledger {
  const { kins, ties } = findKin(sessions.map(({ record }) => record));
  const ledger: Ledger = {
    rows: [],
    heads: [],
    sayings: [],
    verdicts: [],
    messages: kins.filter((_, index) => !isScored((sessions[index] as StoredSession).record)),
    ties: Buffer.from(ties.buffer).toString("base64"),
  };
  const numberHead = numberer(ledger.heads);
  const numberSaying = numberer(ledger.sayings);
  const numberVerdict = numberer(ledger.verdicts);
  numberVerdict({ score: 0, reason: "" });

  const bodyOf = (record: SessionRecord, place: string | undefined): Body => {
    const {
      session_id,
      started_at = null,
      exchanges,
      evidence,
      observations: { friction },
    } = record;
    const indexes = new Set(evidence.map(({ exchange }) => exchange));
    if (started_at === null) indexes.add(0);
    const turns = [...indexes]
      .filter((index) => index in exchanges)
      .map((index): Turn => {
        const { id = null, at = null, via = null } = exchanges[index] as ExchangeRecord;
        const verdict = friction && "verdicts" in friction ? friction.verdicts[index] : undefined;
        const flag = verdict?.score === 1 ? numberVerdict({ score: 1, reason: "", kind: verdict.kind }) : 0;
        return [index, id, at, via, flag];
      });
    const said = evidence.map(
      ({ exchange, span, ...saying }): Said =>
        span ? [numberSaying(saying), exchange, ...span] : [numberSaying(saying), exchange],
    );
    return [session_id, started_at, place ?? null, exchanges.length, turns, said];
  };

  const rowOf = (index: number): Row => {
    const { key, source, project, cwd, maybe_headless, seen_at } = (sessions[index] as StoredSession).record;
    return [key, kins[index] as number, numberHead({ source, project, cwd, maybe_headless, seen_at })];
  };
  const waiting = new Map(sessions.map(({ record }, index) => [record.key, index]));
  for (const record of settled) {
    const index = waiting.get(record.key) as number;
    const row = rowOf(index);
    row[3] = bodyOf(record, sessions[index]?.place);
    ledger.rows.push(row);
    waiting.delete(record.key);
  }
  for (const index of waiting.values()) ledger.rows.push(rowOf(index));
  return ledger;
}

export function tiesIn({ ties }: Ledger): Int32Array {
  return new Int32Array(embeddedBytes(ties).buffer);
}

const UNNOTED: ExchangeRecord = {};
const NO_OBSERVATIONS: SessionRecord["observations"] = {};

/** As much of a settled record as `buildProfile` and `withoutTemplates` read. This runs for every session in each scan. */
export function recordIn(
  { heads, sayings, verdicts }: Ledger,
  key: string,
  head: number,
  body: Body,
): SessionRecord {
  const { source, project, cwd, maybe_headless, seen_at } = heads[head] as Head;
  const { 0: session_id, 1: started_at, 3: length, 4: turns, 5: said } = body;
  const exchanges = new Array<ExchangeRecord>(length).fill(UNNOTED);
  let friction: Verdict[] | undefined;
  for (const { 0: index, 1: id, 2: at, 3: via, 4: flag } of turns) {
    exchanges[index] = { id: id ?? undefined, at: at ?? undefined, via: via ?? undefined };
    if (flag === 0) continue;
    friction ??= new Array<Verdict>(length).fill(verdicts[0] as Verdict);
    friction[index] = verdicts[flag] as Verdict;
  }
  return {
    key,
    session_id,
    source,
    project,
    cwd,
    started_at: started_at ?? undefined,
    maybe_headless,
    seen_at,
    size: 0,
    exchanges,
    observations: friction ? { friction: { version: "", verdicts: friction } } : NO_OBSERVATIONS,
    evidence: said.map(({ 0: saying, 1: exchange, 2: start, 3: end }) =>
      evidenceOf(
        sayings[saying] as Saying,
        exchange,
        start === undefined ? undefined : [start, end as number],
      ),
    ),
  };
}

/** Every field is named, which is faster than a spread, and fails to compile once `Evidence` gains one. */
function evidenceOf(saying: Saying, exchange: number, span: Evidence["span"]): Evidence {
  const { kind, quote, wording, topics, passages, confidence, standing, code } = saying;
  return {
    kind,
    exchange,
    span,
    quote,
    wording,
    topics,
    passages,
    confidence,
    standing,
    code,
  } satisfies Record<keyof Evidence, unknown>;
}
