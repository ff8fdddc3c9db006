import { percent } from "@pcse/util";
import type { Shorthand } from "./terms/shared-terms.ts";
import type { Unit } from "./traits.ts";

/** A trait's value, such as "31%" or "12 words". */
export function amount(value: number, unit: Unit): string {
  return unit === "share" ? percent(value) : `${figure(value, unit)} ${unit}`;
}

export const bareAmount = (value: number, unit: Unit): string =>
  unit === "share" ? percent(value) : figure(value, unit);

/** A trait's interval, with no unit but a share's. */
export function range({ low, high, unit }: { low: number; high: number; unit: Unit }): string {
  return `${figure(low, unit)}–${bareAmount(high, unit)}`;
}

function figure(value: number, unit: Unit): string {
  return unit === "share" ? percent(value).slice(0, -1) : value.toFixed(value < 9.95 ? 1 : 0);
}

const FRACTIONS: [share: number, name: string][] = [
  [0.1, "a tenth"],
  [1 / 6, "a sixth"],
  [0.2, "a fifth"],
  [0.25, "a quarter"],
  [1 / 3, "a third"],
  [0.4, "two fifths"],
  [0.5, "half"],
  [2 / 3, "two thirds"],
  [0.75, "three quarters"],
  [0.9, "nine tenths"],
];

/** The nearest plain fraction. It also keeps a briefing from changing with every session. */
export function fraction(share: number): string {
  const distance = ([other]: [number, string]): number => Math.abs(other - share);
  return FRACTIONS.reduce((best, next) => (distance(next) < distance(best) ? next : best))[1];
}

/** How the share of messages that hold a shared term has moved. */
export function growthInWords({ earlier, later }: Shorthand): string {
  const hedge = earlier.high < later.low || later.high < earlier.low ? "" : ", which may be chance";
  return `They are in ${percent(earlier.rate)} of your earlier messages and ${percent(later.rate)} of the later${hedge}.`;
}
