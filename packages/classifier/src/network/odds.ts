const LN_2 = 177;
const REACH = 1126;

/** The log-odds of either of two exclusive outcomes: ln(e^a + e^b), by a cubic that is within 0.03 of it. */
export function either(a: number, b: number): number {
  const near = Math.max(0, REACH - Math.abs(a - b));
  return Math.max(a, b) + Math.floor((LN_2 * near * near * near) / (REACH * REACH * REACH));
}

/** The chance for some log-odds, by arithmetic that IEEE 754 fixes. `Math.exp` may differ between engines. */
export function sigmoid(x: number): number {
  let power = 1 + Math.min(Math.abs(x), 30) / 4096;
  for (let doubling = 0; doubling < 12; doubling++) power *= power;
  return x >= 0 ? power / (1 + power) : 1 / (1 + power);
}
