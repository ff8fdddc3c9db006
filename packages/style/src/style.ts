import { embed } from "@pcse/embedding";
import { compute } from "@pcse/hash";
import { sum } from "@pcse/util";
import { medianOf, percentileOf, type StyleBaseline, zScore } from "./baseline.ts";
import { CORPUS_STYLE } from "./corpus-baseline.generated.ts";
import { estimate } from "./estimate.ts";
import { byTrait, TRAIT_NAMES, TRAITS, type TraitName, type Unit } from "./traits.ts";
import { type StyleRecord, type TypedSession, typedSessions } from "./turns.ts";

export interface MeasuredTrait {
  value: number;
  unit: Unit;
  /** The 95% interval. */
  low: number;
  high: number;
  /** How many messages or sessions it rests on. */
  count: number;
  /** The share of the baseline's people, out of 100, whose value is lower. */
  percentile: number;
  /** The median of the baseline's people. */
  usual: number;
  /** `low` and `high` need the outer quarter of people, and an interval that is clear of the median. */
  place: "low" | "usual" | "high";
}

export type Trait = MeasuredTrait | { value: null; unit: Unit; place: "too little data" };

export interface Style {
  version: 1;
  /** The name of the baseline. Embeddings and hashes are comparable only under the same one. */
  baseline: string;
  sessions: number;
  /** How many messages the person typed in them. */
  messages: number;
  traits: Record<TraitName, Trait>;
  names: string[];
  /** A z-score for each of `names`, shrunk as far as it is uncertain. It is 0 with too little data. */
  vector: number[];
  /** Of unit length, unless no trait has enough data. */
  embedding: number[];
  hash: string;
}

/** Shares within five points, or amounts within a quarter, differ in no way that a person would notice. */
export const isNoticeable = (unit: Unit, a: number, b: number): boolean =>
  unit === "share" ? Math.abs(a - b) >= 0.05 : Math.max(a, b) >= 1.25 * Math.min(a, b);

/** Whether the traits that count every message, which are most of them, have enough data. */
export const isMeasured = ({ traits }: Style): boolean => traits.explores.value !== null;

export function foldStyle(records: readonly StyleRecord[], baseline: StyleBaseline = CORPUS_STYLE): Style {
  return styleOfSessions(typedSessions(records), baseline);
}

export function styleOfSessions(
  sessions: readonly TypedSession[],
  baseline: StyleBaseline = CORPUS_STYLE,
): Style {
  const traits = byTrait((name): Trait => {
    const { unit } = TRAITS[name];
    const found = estimate(TRAITS[name], sessions);
    if (!found) return { value: null, unit, place: "too little data" };
    const { value, low, high, count } = found;
    const percentile = percentileOf(value, baseline.traits[name]);
    const usual = medianOf(baseline.traits[name]);
    const measured = { value, unit, low, high, count, percentile, usual };
    return { ...measured, place: placeOf(measured) };
  });
  const names = [...TRAIT_NAMES];
  const vector = names.map((name) => {
    const trait = traits[name];
    return trait.value === null ? 0 : zScore(trait.unit, trait, baseline.traits[name]);
  });
  return {
    version: 1,
    baseline: baseline.name,
    sessions: sessions.length,
    messages: sum(sessions.map(({ turns }) => turns.length)),
    traits,
    names,
    vector,
    embedding: embed(vector, names).embedding,
    hash: compute(vector, names).hash,
  };
}

function placeOf({
  value,
  unit,
  low,
  high,
  percentile,
  usual,
}: Omit<MeasuredTrait, "place">): MeasuredTrait["place"] {
  if (!isNoticeable(unit, value, usual)) return "usual";
  if (percentile > 75 && low > usual) return "high";
  return percentile < 25 && high < usual ? "low" : "usual";
}
