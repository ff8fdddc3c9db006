import { expectObject, invalid } from "@pcse/types/internal";

/** One session's count of flagged exchanges, out of `total`. */
export interface Tally {
  flagged: number;
  total: number;
}

/** `field` is asked only for an error, since a report checks millions of tallies. */
export function checkTally(tally: Tally, field: () => string): void {
  const { flagged, total } = tally ?? {};
  if (Number.isFinite(total) && Number.isFinite(flagged) && flagged >= 0 && flagged <= total) return;
  expectObject(tally, field());
  if (!Number.isFinite(total) || total < 0) throw invalid(`${field()}.total`, "a count", total);
  throw invalid(`${field()}.flagged`, `a count from 0 to ${total}`, flagged);
}

/** Checks the tallies and drops the empty ones, which are no evidence and must not count as sessions. */
export function usable(tallies: readonly Tally[], field: string): Tally[] {
  let at = 0;
  const place = (): string => `${field}[${at}]`;
  return tallies.filter((tally, index) => {
    at = index;
    checkTally(tally, place);
    return tally.total > 0;
  });
}

export const sumOf = <T>(items: readonly T[], term: (item: T) => number): number =>
  items.reduce((sum, item) => sum + term(item), 0);

// `**` is not rounded alike by every engine.
export const square = (value: number): number => value * value;
