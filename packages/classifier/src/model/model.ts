import { type Exchange, PcseError, type Session, type Verdict } from "@pcse/types";
import { expectFinite, expectList, expectObject, expectString, invalid } from "@pcse/types/internal";
import { isObject } from "@pcse/util";
import { hashText, pair } from "../hash.ts";

/** The weights that each version of the file holds. Version 2 adjusts the shipped networks; version 1 stands alone. */
const PARTS = {
  1: { friction: ["misread", "failure"], clarification: ["addresses", "waits", "puzzled"] },
  2: { friction: ["adjustment"], clarification: ["adjustment"] },
} as const;

export type ModelDimension = "friction" | "clarification";
export type HeadName = (typeof PARTS)[1 | 2][ModelDimension][number];

/** Gives the verdict on one of a session's exchanges. */
export type Judge = (exchanges: readonly Exchange[], index: number) => Verdict;

/** What `pcse train` writes. */
export interface ModelFile {
  format: "pcse-model";
  version: 1 | 2;
  dimension: ModelDimension;
  /** The lowest score that is flagged. */
  threshold: number;
  /** A fingerprint of each session that it was trained on. */
  trained_on: number[];
  weights: Partial<Record<HeadName, string>>;
  /** Of all the above. It shows damage, and serves as the scorer's version. */
  checksum: string;
}

export function fingerprint({ exchanges }: Session): number {
  return exchanges
    .slice(0, 2)
    .reduce(
      (hash, { user, assistant }) => pair(hash, hashText(user.slice(0, 200) + assistant.slice(0, 200))),
      0,
    );
}

export function checksumOf({
  version,
  dimension,
  threshold,
  trained_on,
  weights,
}: Omit<ModelFile, "checksum">): string {
  const parts = [
    dimension,
    threshold,
    ...trained_on,
    ...PARTS[version][dimension].map((name) => weights[name]),
  ];
  return hashText(parts.join(" ")).toString(16).padStart(8, "0");
}

export function expectModelFile(value: unknown): ModelFile {
  if (!isObject(value) || value.format !== "pcse-model") {
    throw new PcseError("unknown_format", "This is not a model that pcse train wrote.");
  }
  const { version, dimension } = value;
  if (version !== 1 && version !== 2) {
    throw new PcseError(
      "unsupported_version",
      "This model comes from a newer PCSE. Upgrade, or train it again.",
    );
  }
  if (dimension !== "friction" && dimension !== "clarification") {
    throw invalid("dimension", '"friction" or "clarification"', dimension);
  }
  const weights = expectObject(value.weights, "weights");
  const file: ModelFile = {
    format: "pcse-model",
    version,
    dimension,
    threshold: expectFinite(value.threshold, "threshold"),
    trained_on: expectList(value.trained_on, "trained_on", expectFinite),
    weights: Object.fromEntries(
      PARTS[version][dimension].map((name) => [name, expectString(weights[name], `weights.${name}`)]),
    ),
    checksum: expectString(value.checksum, "checksum"),
  };
  if (file.checksum !== checksumOf(file)) {
    throw new PcseError("altered", "This model was changed after it was written. Train it again.");
  }
  return file;
}
