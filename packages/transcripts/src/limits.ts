const MiB = 2 ** 20;

/** Each is well above what real histories hold. docs/reference/formats.md lists them. */
export const LIMITS = {
  /** One line, or one element of a list. */
  recordBytes: 128 * MiB,
  /** Parsed JSON takes many times its text's size when its values are tiny. */
  recordValues: 5_000_000,
  nesting: 1000,
  /** Damaged or invalid ones in a file. */
  badRecords: 10_000,
  /** All that one compressed file or archive unpacks to. */
  unpackedBytes: 16 * 1024 * MiB,
  /** Unpacked bytes for each packed one, once there are more than `recordBytes` of them. Logs reach 50. */
  packingRatio: 500,
  archiveNesting: 3,
  archiveEntries: 500_000,
  /** A zip is read from its end, so one that comes through a pipe is held in memory. */
  pipedZipBytes: 256 * MiB,
} as const;

export const inMiB = (bytes: number): string => `${bytes / MiB} MiB`;
