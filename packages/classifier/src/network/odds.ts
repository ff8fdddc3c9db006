const LN_2 = 177;
const REACH = 1126;

/** The log-odds of either of two exclusive outcomes: ln(e^a + e^b), by a cubic that is within 0.03 of it. */
export function either(a: number, b: number): number {
  const near = Math.max(0, REACH - Math.abs(a - b));
  return Math.max(a, b) + Math.floor((LN_2 * near * near * near) / (REACH * REACH * REACH));
}
