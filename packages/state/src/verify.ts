import { embed } from "@pcse/embedding";
import { compute } from "@pcse/hash";
import { PcseError } from "@pcse/types";
import { isObject } from "@pcse/util";
import * as v from "valibot";
import { buildDimension } from "./build.ts";
import { digestOf } from "./digest.ts";
import { FORMAT, type State, stateSchema, VERSION } from "./schema.ts";
import type { StateStyle } from "./style-schema.ts";

/** Engines may differ in the last bit of a logarithm; the hash, at ten decimals, does not. */
const TOLERANCE = 1e-12;

/**
 * Checks parsed JSON: its shape, its digest, and that each vector, embedding and hash follows from its session
 * scores. Throws a PcseError at the first fault.
 */
export function verifyState(value: unknown): State {
  if (!isObject(value) || value.format !== FORMAT) {
    throw new PcseError("unknown_format", `Not a PCSE state file: its "format" is not "${FORMAT}"`);
  }
  if (typeof value.version === "number" && value.version > VERSION) {
    const message = `The state file has version ${value.version}, and this PCSE reads up to ${VERSION}. Upgrade PCSE.`;
    throw new PcseError("unsupported_version", message, { field: "version" });
  }
  const parsed = v.safeParse(stateSchema, value, { abortEarly: true });
  if (!parsed.success)
    throw altered(v.getDotPath(parsed.issues[0]) ?? "it", `is not valid (${parsed.issues[0].message})`);

  for (const [name, dimension] of Object.entries(parsed.output.dimensions)) {
    const rebuilt = buildDimension(dimension);
    const follows = {
      vector: isClose(dimension.vector, rebuilt.vector),
      embedding: isClose(dimension.embedding, rebuilt.embedding),
      hash: dimension.hash === rebuilt.hash,
    };
    const broken = Object.entries(follows).find(([, holds]) => !holds);
    if (broken) throw altered(`dimensions.${name}.${broken[0]}`, "does not follow from the session scores");
  }
  if (parsed.output.style) verifyStyle(parsed.output.style);
  for (const [index, { exchanges, observations, evidence, style, terms = [] }] of (
    parsed.output.records ?? []
  ).entries()) {
    const isWhole =
      Object.values(observations).every(({ verdicts }) => verdicts.length === exchanges.length) &&
      evidence.every(({ exchange }) => exchange < exchanges.length) &&
      [style?.words, style?.marks].every((list) => !list || list.length === exchanges.length) &&
      terms.every((term) => term.exchanges.every((exchange) => exchange < exchanges.length));
    if (!isWhole) throw altered(`records.${index}`, "has verdicts or evidence that do not fit its exchanges");
  }
  const { digest, ...content } = value;
  if (digest !== digestOf(content)) throw altered("digest", "does not match the content");
  return parsed.output;
}

/** The vector is taken as given, since it rests on a baseline that a later release may no longer have. */
function verifyStyle({ names, vector, embedding, hash }: StateStyle): void {
  const follows =
    new Set(names).size === names.length &&
    [vector, embedding].every(({ length }) => length === names.length) &&
    isClose(embedding, embed(vector, names).embedding) &&
    hash === compute(vector, names).hash;
  if (!follows) throw altered("style", "has an embedding or a hash that does not follow from its vector");
}

function isClose(a: number[], b: number[]): boolean {
  return a.every((value, index) => Math.abs(value - (b[index] ?? Number.NaN)) <= TOLERANCE);
}

function altered(field: string, fault: string): PcseError {
  return new PcseError("altered", `The state file was altered or damaged: ${field} ${fault}`, { field });
}
