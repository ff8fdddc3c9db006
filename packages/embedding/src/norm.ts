/** The L2 norm, and the values divided by it. A zero vector stays zero. */
export function normalize(values: readonly number[]): { unit: number[]; norm: number } {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (largest === 0) return { unit: values.map(() => 0), norm: 0 };
  // Rescale only where squares would overflow or vanish, so that ordinary input keeps the original's bits.
  const scale = largest > 1e150 || largest < 1e-150 ? largest : 1;
  const scaled = values.map((value) => value / scale);
  const length = Math.sqrt(scaled.reduce((total, value) => total + value * value, 0));
  return { unit: scaled.map((value) => value / length), norm: length * scale };
}
