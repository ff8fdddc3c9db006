import { sum } from "@pcse/util";
import { type Estimate, estimate, onEvenScale, rounded } from "./estimate.ts";
import { byTrait, TRAITS, type TraitName, type Unit } from "./traits.ts";
import { type StyleRecord, typedSessions } from "./turns.ts";

/** How one trait is spread over people. */
export interface Spread {
  /** These two are on the even scale. */
  mean: number;
  std: number;
  /** The values at the 5th, 10th, … and 95th percentile. */
  steps: number[];
}

export interface StyleBaseline {
  name: string;
  people: number;
  traits: Record<TraitName, Spread>;
}

const STEP = 5;
const STEPS = 19;
/** No single trait, such as a language that few people write in, may make up a whole embedding. */
const FARTHEST_Z = 3;
const SMALLEST_STD = 0.05;

/** From each person's records. Everyone counts once, however much they typed. */
export function fitStyleBaseline(people: readonly (readonly StyleRecord[])[], name: string): StyleBaseline {
  const histories = people.map(typedSessions);
  const traits = byTrait((trait): Spread => {
    const values = histories.flatMap((sessions) => estimate(TRAITS[trait], sessions)?.value ?? []);
    values.sort((a, b) => a - b);
    const even = values.map((value) => onEvenScale(TRAITS[trait].unit, value));
    const mean = sum(even) / even.length;
    const variance = sum(even.map((value) => (value - mean) * (value - mean))) / (even.length - 1);
    const steps = Array.from({ length: STEPS }, (_, index) => quantile(values, ((index + 1) * STEP) / 100));
    return { mean: rounded(mean), std: rounded(Math.max(SMALLEST_STD, Math.sqrt(variance))), steps };
  });
  return { name, people: histories.filter((one) => estimate(TRAITS.explores, one)).length, traits };
}

function quantile(sorted: number[], share: number): number {
  const place = share * (sorted.length - 1);
  const [below = 0, above = below] = sorted.slice(Math.floor(place));
  return rounded(below + (above - below) * (place % 1));
}

/** The distance from the mean person, shrunk towards 0 by the share of it that could be chance. */
export function zScore(unit: Unit, { value, low, high }: Estimate, { mean, std }: Spread): number {
  const z = (onEvenScale(unit, value) - mean) / std;
  const error = (onEvenScale(unit, high) - onEvenScale(unit, low)) / 4 / std;
  return rounded(Math.max(-FARTHEST_Z, Math.min(FARTHEST_Z, z)) / (1 + error * error));
}

/** From 2.5 to 97.5, since a few dozen people can place nobody more finely. Equal values share their middle. */
export function percentileOf(value: number, { steps }: Spread): number {
  const below = steps.filter((step) => step < value).length;
  const notAbove = steps.filter((step) => step <= value).length;
  return ((below + notAbove + 1) / 2) * STEP;
}

export const medianOf = ({ steps }: Spread): number => steps[STEPS >> 1] ?? 0;
