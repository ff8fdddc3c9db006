/** The bytes of encoder.bin, at an offset that is a multiple of four. */
export function readWeights(): Uint8Array;
