// Figures as text. Nothing here follows the locale or the time zone, so the same history gives the same page.
import type { Rate } from "@pcse/stats";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A rate too small to round up to 1% keeps a decimal, so that it does not pass for none. */
function points(rate: number): string {
  const value = rate * 100;
  return value > 0 && value < 0.95 ? Math.max(0.1, value).toFixed(1) : value.toFixed(0);
}

export const percent = (rate: number): string => `${points(rate)}%`;

export const interval = ({ low, high }: Rate): string => `${points(low)}–${percent(high)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function day(time: string | undefined, { year = true } = {}): string | undefined {
  const date = new Date(time ?? Number.NaN);
  if (Number.isNaN(date.getTime())) return undefined;
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}${year ? ` ${date.getUTCFullYear()}` : ""}`;
}

export function span(from: string | undefined, to: string | undefined): string | undefined {
  const [first, last] = [day(from), day(to)];
  if (!first || !last || first === last) return first ?? last;
  return `${day(from, { year: first.slice(-4) !== last.slice(-4) })} – ${last}`;
}
