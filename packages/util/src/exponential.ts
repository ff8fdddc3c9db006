// The last digits of `Math.exp` differ between engines. These use only operations that IEEE 754 fixes.

/** Within 1% of e to the power of `x`, from -9 to 9. */
export function exp(x: number): number {
  let value = Math.max(0, 1 + x / 4096);
  for (let squarings = 0; squarings < 12; squarings++) value *= value;
  return value;
}

/** The chance that some log-odds stand for. */
export function sigmoid(logit: number): number {
  const odds = exp(Math.min(Math.abs(logit), 30));
  return logit >= 0 ? odds / (1 + odds) : 1 / (1 + odds);
}
