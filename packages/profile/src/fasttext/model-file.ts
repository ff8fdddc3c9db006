const MAGIC_NUMBER = 793712314;
const DIMENSION_AT = 8;
const DICTIONARY_AT = 64;
const LABEL_COUNT_AT = DICTIONARY_AT + 8;
const FLOAT_BYTES = 4;
const CENTROIDS = 256;

/**
 * Whether a file has the layout of a supervised model from start to end. fastText checks only the first bytes:
 * on a file cut short it reads on for ever, or predicts from whatever was in memory.
 */
export function isWholeModel(bytes: Buffer): boolean {
  let place = DICTIONARY_AT;
  const skip = (count: number): number => {
    place += count;
    return place - count;
  };
  const int32 = (): number => bytes.readInt32LE(skip(4));
  const int64 = (): number => Number(bytes.readBigInt64LE(skip(8)));
  const flag = (): boolean => bytes.readUInt8(skip(1)) !== 0;

  const skipDictionary = (): void => {
    const entries = int32();
    skip(16);
    const pruned = int64();
    for (let entry = 0; entry < entries; entry++) {
      const end = bytes.indexOf(0, place);
      if (end === -1) throw new RangeError("The dictionary is cut short");
      place = end + 10;
    }
    skip(Math.max(0, pruned) * 8);
  };
  const skipQuantizer = (): void => {
    const dimension = int32();
    skip(12 + dimension * CENTROIDS * FLOAT_BYTES);
  };
  const skipMatrix = (isQuantized: boolean): void => {
    const hasNorms = isQuantized && flag();
    const [rows, columns] = [int64(), int64()];
    skip(isQuantized ? int32() : rows * columns * FLOAT_BYTES);
    if (isQuantized) skipQuantizer();
    if (hasNorms) {
      skip(rows);
      skipQuantizer();
    }
  };

  try {
    const hasLabels = bytes.readInt32LE(DIMENSION_AT) > 0 && bytes.readInt32LE(LABEL_COUNT_AT) > 0;
    if (bytes.readInt32LE(0) !== MAGIC_NUMBER || !hasLabels) return false;
    skipDictionary();
    const isQuantized = flag();
    skipMatrix(isQuantized);
    skipMatrix(flag() && isQuantized);
    return place === bytes.length;
  } catch {
    return false;
  }
}
