// Figures as text. Nothing here follows the locale or the time zone, so the same history gives the same page.
import type { Rate } from "@pcse/stats";
import { percent } from "@pcse/util";

export { counted, percent, thousands } from "@pcse/util";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

export const interval = ({ low, high }: Rate): string => `${percent(low).replace("%", "")}–${percent(high)}`;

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
