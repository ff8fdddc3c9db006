import type { ExchangeRecord, SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { oldestFirst, parseTime } from "./order.ts";
import { withoutSecondCopies } from "./second-copies.ts";
import { withoutTemplates } from "./templates.ts";

/**
 * Whether `copy` should replace `other`, another copy of its session. The one that ends later wins, since a
 * rewind can make a session shorter; else the longer. The last test only makes the choice the same in any order.
 */
export function supersedes(copy: SessionRecord, other: SessionRecord): boolean {
  if (copy === other) return false;
  const order =
    endOf(copy) - endOf(other) ||
    copy.exchanges.length - other.exchanges.length ||
    copy.size - other.size ||
    byCodePoint(JSON.stringify(copy), JSON.stringify(other));
  return order > 0;
}

export function endOf({ exchanges }: SessionRecord): number {
  return parseTime(exchanges.findLast(({ at }) => at)?.at) ?? 0;
}

/**
 * One copy of each session, oldest first. An exchange that an earlier session already holds, as in a fork or a
 * resume, becomes a machine turn: context that no figure counts. A session with nothing else is dropped.
 * Evidence that stands in a template is dropped too.
 */
export const settleRecords = (records: Iterable<SessionRecord>): SessionRecord[] =>
  withoutTemplates(settleCopies(records));

/** As `settleRecords`, with the templates left in. */
export function settleCopies(records: Iterable<SessionRecord>): SessionRecord[] {
  const copies = new Map<string, SessionRecord>();
  for (const record of records) {
    const held = copies.get(record.key);
    if (!held || supersedes(record, held)) copies.set(record.key, record);
  }
  const seen = new Set<string | undefined>();
  const settled: SessionRecord[] = [];
  for (const record of oldestFirst(withoutSecondCopies([...copies.values()]))) {
    const isRepeated = ({ key, at }: ExchangeRecord): boolean =>
      (key !== undefined && seen.has(key)) || (isForked(record, at) && seen.has(at));
    if (!record.exchanges.some(isRepeated)) settled.push(record);
    else settled.push(...withoutRepeats(record, record.exchanges.map(isRepeated)));
    for (const { key, at } of record.exchanges) {
      seen.add(key);
      if (record.source === FORKS_BY_TIME) seen.add(at);
    }
  }
  return settled;
}

/** `settleCopies` makes of a record what it would make of it alone, unless another record has one of these too. */
export function tiesOf({ key, session_id, opening, source, exchanges }: SessionRecord): string[] {
  const ties = [key, session_id, opening];
  for (const exchange of exchanges)
    ties.push(exchange.key, source === FORKS_BY_TIME ? exchange.at : undefined);
  return ties.filter((tie) => tie !== undefined);
}

/** This tool's forks give their messages new ids, but leave them their times, from before the fork began. */
const FORKS_BY_TIME = "opencode";

const isForked = ({ source, started_at = "" }: SessionRecord, at: string | undefined): boolean =>
  source === FORKS_BY_TIME && at !== undefined && at < started_at;

function withoutRepeats(record: SessionRecord, repeated: boolean[]): SessionRecord[] {
  const exchanges = record.exchanges.map((exchange, index) =>
    repeated[index] ? { ...exchange, via: "machine" as const } : exchange,
  );
  if (exchanges.every(({ via }) => via === "machine")) return [];
  return [{ ...record, exchanges, evidence: record.evidence.filter(({ exchange }) => !repeated[exchange]) }];
}
