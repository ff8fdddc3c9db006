import { PcseError, type Session } from "@pcse/types";
import { expectFinite, expectList, expectObject, expectString, invalid } from "@pcse/types/internal";
import { isObject } from "@pcse/util";
import { hashText, pair } from "../hash.ts";

/** The classifiers that make up each dimension's model. */
export const HEADS = {
  friction: ["misread", "failure"],
  // The reply puts something to the person; if so, the work waits for it; the person asks what was meant.
  clarification: ["addresses", "waits", "puzzled"],
} as const;

export type ModelDimension = keyof typeof HEADS;
export type HeadName = (typeof HEADS)[ModelDimension][number];

/** What `pcse train` writes. */
export interface ModelFile {
  format: "pcse-model";
  version: 1;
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
  dimension,
  threshold,
  trained_on,
  weights,
}: Omit<ModelFile, "checksum">): string {
  const parts = [dimension, threshold, ...trained_on, ...HEADS[dimension].map((name) => weights[name])];
  return hashText(parts.join(" ")).toString(16).padStart(8, "0");
}

export function expectModelFile(value: unknown): ModelFile {
  if (!isObject(value) || value.format !== "pcse-model") {
    throw new PcseError("unknown_format", "This is not a model that pcse train wrote.");
  }
  if (value.version !== 1) {
    throw new PcseError(
      "unsupported_version",
      "This model comes from a newer PCSE. Upgrade, or train it again.",
    );
  }
  const { dimension } = value;
  if (dimension !== "friction" && dimension !== "clarification") {
    throw invalid("dimension", '"friction" or "clarification"', dimension);
  }
  const weights = expectObject(value.weights, "weights");
  const file: ModelFile = {
    format: "pcse-model",
    version: 1,
    dimension,
    threshold: expectFinite(value.threshold, "threshold"),
    trained_on: expectList(value.trained_on, "trained_on", expectFinite),
    weights: Object.fromEntries(
      HEADS[dimension].map((name) => [name, expectString(weights[name], `weights.${name}`)]),
    ),
    checksum: expectString(value.checksum, "checksum"),
  };
  if (file.checksum !== checksumOf(file)) {
    throw new PcseError("altered", "This model was changed after it was written. Train it again.");
  }
  return file;
}
