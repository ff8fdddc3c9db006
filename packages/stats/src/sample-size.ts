import { type Estimate, Z } from "./rate.ts";
import { square } from "./tally.ts";

const FEWEST_SESSIONS = 4;
const FEWEST_EXCHANGES = 20;

/** The normal quantile for a power of 80%. */
const Z_POWER = 0.841621;

// What planning assumes where there are no data yet. It counts for ten exchanges in four sessions.
const USUAL = { flagged: 2, total: 10, sessions: 4 };

/** Whether a group is large enough for any verdict. */
export const isEnough = ({ sessions, rate }: Estimate): boolean =>
  sessions >= FEWEST_SESSIONS && rate.total >= FEWEST_EXCHANGES;

/** For each group, how many more sessions like those so far would show a halving of the rate. */
export function sessionsNeeded(a: Estimate, b: Estimate): [number, number] {
  const rate =
    (a.rate.flagged + b.rate.flagged + USUAL.flagged) / (a.rate.total + b.rate.total + USUAL.total);
  const halved = rate / 2;
  const sizeNeeded =
    (square(Z + Z_POWER) * (rate * (1 - rate) + halved * (1 - halved))) / square(rate - halved);

  const shortfall = (group: Estimate): number => {
    const sizePerSession = (group.effectiveSize + USUAL.total) / (group.sessions + USUAL.sessions);
    const forPower = Math.ceil((sizeNeeded - group.effectiveSize) / sizePerSession);
    return Math.max(forPower, FEWEST_SESSIONS - group.sessions, isEnough(group) ? 0 : 1);
  };
  return [shortfall(a), shortfall(b)];
}
