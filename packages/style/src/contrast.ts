import { compare } from "@pcse/embedding";
import type { SessionRecord } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { isMeasured, isNoticeable, type Style, styleOfSessions } from "./style.ts";
import { TRAIT_NAMES, type TraitName, type Unit } from "./traits.ts";
import { type StyleRecord, type TypedSession, typedSession } from "./turns.ts";

export interface Difference {
  trait: TraitName;
  unit: Unit;
  from: number;
  to: number;
}

/** One style against another. */
export interface Contrast {
  /** From −1 to 1. */
  cosine: number;
  /** The traits whose intervals do not meet, the largest difference first. */
  differences: Difference[];
}

/** Some of a person's sessions against all their others. */
export interface GroupContrast extends Contrast {
  name: string;
  sessions: number;
}

export interface StyleChanges {
  /** The later half of the sessions against the earlier. Absent with too little data. */
  drift?: Contrast & { since?: string };
  by: Record<GroupField, GroupContrast[]>;
}

type GroupField = "project" | "source" | "model";
type PlacedRecord = StyleRecord & Pick<SessionRecord, GroupField | "started_at">;

/** A session's turns are worked out once, for all the groups that it is in. */
type Placed = Pick<SessionRecord, GroupField | "started_at"> & { typed: TypedSession | undefined };

const FEWEST_SESSIONS = 3;
const MOST_GROUPS = 6;

export function contrast(from: Style, to: Style): Contrast {
  const gap = ({ trait }: Difference): number => {
    const index = TRAIT_NAMES.indexOf(trait);
    return Math.abs((to.vector[index] ?? 0) - (from.vector[index] ?? 0));
  };
  const differences = TRAIT_NAMES.flatMap((trait): Difference[] => {
    const [a, b] = [from.traits[trait], to.traits[trait]];
    if (a.value === null || b.value === null) return [];
    const isClear = (a.high < b.low || b.high < a.low) && isNoticeable(a.unit, a.value, b.value);
    return isClear ? [{ trait, unit: a.unit, from: a.value, to: b.value }] : [];
  });
  return { cosine: compare(from, to), differences: differences.sort((a, b) => gap(b) - gap(a)) };
}

/** How a style moved over time, and how it differs by project, tool and model. The records are oldest first. */
export function styleChanges(history: readonly PlacedRecord[]): StyleChanges {
  // What another version counted may differ for that reason alone.
  const version = history.findLast(({ style }) => style)?.style?.version;
  const records = history
    .filter(({ style }) => style && style.version === version)
    .map((record): Placed => {
      const { project, source, model, started_at } = record;
      return { project, source, model, started_at, typed: typedSession(record) };
    });
  const later = records.slice(records.length >> 1);
  const drift = between(records.slice(0, records.length >> 1), later);
  const since = later[0]?.started_at;
  return {
    ...(drift && { drift: { ...drift, ...(since && { since }) } }),
    by: {
      project: groups(records, "project"),
      source: groups(records, "source"),
      model: groups(records, "model"),
    },
  };
}

const styleOf = (records: readonly Placed[]): Style =>
  styleOfSessions(records.map(({ typed }) => typed).filter((typed) => typed !== undefined));

function between(from: readonly Placed[], to: readonly Placed[]): Contrast | undefined {
  if (Math.min(from.length, to.length) < FEWEST_SESSIONS) return undefined;
  const [a, b] = [styleOf(from), styleOf(to)];
  return isMeasured(a) && isMeasured(b) ? contrast(a, b) : undefined;
}

function groups(records: readonly Placed[], field: GroupField): GroupContrast[] {
  const sizes = new Map<string, number>();
  for (const { [field]: name } of records)
    if (name !== undefined) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  if (sizes.size < 2) return [];
  // Of two groups, the second's row would only mirror the first's.
  return [...sizes]
    .sort((a, b) => b[1] - a[1] || byCodePoint(a[0], b[0]))
    .slice(sizes.size === 2 ? 1 : 0, MOST_GROUPS)
    .flatMap(([name, sessions]) => {
      const found = between(
        records.filter((record) => record[field] !== name),
        records.filter((record) => record[field] === name),
      );
      return found ? [{ name, sessions, ...found }] : [];
    });
}
