import type { Style } from "@pcse/style";
import {
  foldStyle,
  foldTerms,
  type SharedTerm,
  type Shorthand,
  type StyleChanges,
  styleChanges,
} from "@pcse/style/internal";
import { PcseError, type SessionRecord } from "@pcse/types";
import type { Analysis } from "./analyze.ts";

export type { SharedTerm };

/** How a person works: their style, how it varies, and the shorthand that they share with the assistant. */
export interface Portrait extends Style, StyleChanges {
  shorthand: Shorthand;
}

type History = Pick<Analysis, "records" | "savedStyle">;

/** Nothing where the history is scores alone, or was stored by release 0.1.0 and never read again. */
export function styleIn({ records, savedStyle }: History): Style | undefined {
  return records.some(({ style }) => style) ? foldStyle(records) : savedStyle;
}

export function portraitOf(history: History): Portrait {
  const style = styleIn(history);
  if (!style) {
    const message =
      'These scores come without a style. Name the history itself, or run "pcse scan" to read a stored one again.';
    throw new PcseError("not_found", message);
  }
  return portraitWith(style, history.records);
}

export const portraitWith = (style: Style, records: readonly SessionRecord[]): Portrait => ({
  ...style,
  ...styleChanges(records),
  shorthand: foldTerms(records),
});

/** The words that the person and the assistant both keep using, and that few others do. Most telling first. */
export const sharedTerms = (records: readonly SessionRecord[]): SharedTerm[] => foldTerms(records).terms;
