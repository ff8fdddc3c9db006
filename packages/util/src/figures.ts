// Numbers, and numbers as text that is the same in every locale and in every front end.

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const thousands = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string): string =>
  `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A rate within 1% of either end keeps a decimal, so that it does not pass for none or for all. */
export function percent(rate: number): string {
  const value = rate * 100;
  if (value > 0 && value < 0.95) return `${Math.max(0.1, value).toFixed(1)}%`;
  if (value > 99.05 && value < 100) return `${Math.min(99.9, value).toFixed(1)}%`;
  return `${Math.round(value)}%`;
}
