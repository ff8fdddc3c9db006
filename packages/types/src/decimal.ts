const bits = new DataView(new ArrayBuffer(8));

/**
 * Python's `f"{value:.{places}f}"`: the exact binary value, rounded with ties to even, keeping the sign of
 * a negative that rounds to zero. `toFixed` rounds ties up, and turns to exponents from 1e21.
 */
export function toDecimal(value: number, places: number): string {
  bits.setFloat64(0, value);
  const raw = bits.getBigUint64(0);
  const biasedExponent = (raw >> 52n) & 0x7ffn;
  const fraction = raw & ((1n << 52n) - 1n);
  const isSubnormal = biasedExponent === 0n;
  const mantissa = isSubnormal ? fraction : fraction | (1n << 52n);
  const exponent = (isSubnormal ? 1n : biasedExponent) - 1075n;

  const scaled = mantissa * 10n ** BigInt(places);
  const units = exponent >= 0n ? scaled << exponent : shiftToEven(scaled, -exponent);
  const digits = units.toString().padStart(places + 1, "0");
  return `${raw >> 63n ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

function shiftToEven(value: bigint, shift: bigint): bigint {
  const floor = value >> shift;
  const remainder = value - (floor << shift);
  const half = 1n << (shift - 1n);
  return remainder > half || (remainder === half && floor % 2n === 1n) ? floor + 1n : floor;
}
