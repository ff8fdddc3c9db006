export { type Comparison, comparePaired, compareRates } from "./compare.ts";
export { pooledRate, type Rate } from "./rate.ts";
export type { Tally } from "./tally.ts";
export { type Trend, trend } from "./trend.ts";
