import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { DIMENSION_NAMES, PcseError, type VectorLike } from "@pcse/types";
import { expectNames, expectObject, expectString, expectVector, invalid } from "@pcse/types/internal";
import { canonicalText, dimensionEntry, PRECISION, VERSION } from "./canonical.ts";

export interface HashRecord {
  /** SHA-256 of `canonical`, in hex. */
  hash: string;
  canonical: string;
  vector: number[];
  names: string[];
  precision: number;
  version: number;
}

/** The fingerprint of a vector. Without `names`, it must have the usual eight dimensions. */
export function compute(vector: VectorLike, names?: readonly string[]): HashRecord {
  return computeNamed(vector, names, "");
}

/** Recomputes a record's hash from its vector, and throws a PcseError (`altered`) unless all agrees. */
export function verify(record: unknown): HashRecord {
  return verifyNamed(record, "record");
}

export function computeNamed(vector: unknown, names: unknown, prefix: string): HashRecord {
  const values = expectVector(vector, `${prefix}vector`);
  if (names === undefined && values.length !== DIMENSION_NAMES.length) {
    throw invalid(`${prefix}vector`, `a list of ${DIMENSION_NAMES.length}, unless names are given`, values);
  }
  const checkedNames = expectNames(names ?? DIMENSION_NAMES, values.length, `${prefix}names`);
  const canonical = canonicalText(values, checkedNames);
  const hash = bytesToHex(sha256(utf8ToBytes(canonical)));
  return { hash, canonical, vector: values, names: checkedNames, precision: PRECISION, version: VERSION };
}

export function verifyNamed(value: unknown, field: string): HashRecord {
  const record = expectObject(value, field);
  expectString(record.hash, `${field}.hash`);
  const claimed = computeNamed(record.vector, record.names, `${field}.`);
  const actual = claimed.hash === record.hash ? claimed : withNegativeZeros(claimed, record.canonical);
  for (const key of ["hash", "canonical", "precision", "version"] as const) {
    if (record[key] !== undefined && record[key] !== actual[key]) {
      const message = `${field} was altered: its ${key} is not the one that its vector gives`;
      throw new PcseError("altered", message, { field: `${field}.${key}` });
    }
  }
  return actual;
}

/** JSON.stringify writes −0 as 0, so a saved record's zeros take their signs back from its canonical text. */
function withNegativeZeros(record: HashRecord, canonical: unknown): HashRecord {
  if (typeof canonical !== "string") return record;
  const signed = record.vector.map((value, index) =>
    value === 0 && canonical.includes(dimensionEntry(record.names[index] ?? "", -0)) ? -0 : value,
  );
  return compute(signed, record.names);
}
