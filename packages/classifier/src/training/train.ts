import { PcseError, type Session } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { adjust, encodeAdjustment } from "../heads/adjustment.ts";
import { checksumOf, fingerprint, type ModelDimension, type ModelFile } from "../model/model.ts";
import { labelOf } from "./labels.ts";
import { fitAdjustment, type Sample } from "./regression.ts";
import { samplesOf } from "./samples.ts";
import { chooseThreshold } from "./threshold.ts";

const FOLDS = 4;

/** Folds of about one size that keep each project whole, or each session where there is only one project. */
function toFolds(sessions: readonly Session[], dimension: ModelDimension): Sample[][] {
  const hasProjects = new Set(sessions.map(({ project }) => project)).size > 1;
  const groups = new Map<string, Sample[]>();
  for (const [index, session] of sessions.entries()) {
    const name = hasProjects ? (session.project ?? "") : String(index);
    const group = groups.get(name) ?? [];
    groups.set(name, group);
    for (const sample of samplesOf(session, dimension)) group.push(sample);
  }
  const folds = Array.from({ length: FOLDS }, (): Sample[] => []);
  for (const [, group] of [...groups].sort((a, b) => b[1].length - a[1].length || byCodePoint(a[0], b[0]))) {
    const smallest = folds.reduce((least, fold) => (fold.length < least.length ? fold : least));
    for (const sample of group) smallest.push(sample);
  }
  return folds.filter((fold) => fold.length > 0);
}

function expectBothKinds(sessions: readonly Session[], dimension: ModelDimension): void {
  const labels = new Set(
    sessions.flatMap(({ exchanges }) => exchanges.map((exchange) => labelOf(exchange, dimension))),
  );
  for (const wanted of [true, false]) {
    if (labels.has(wanted)) continue;
    const message = `Training needs exchanges of both kinds, and none is labelled "${dimension}": ${wanted}.`;
    throw new PcseError("invalid_input", message);
  }
}

/** Adjusts the shipped model to labelled sessions. The same sessions, in any order, give the same model. */
export function trainModel(sessions: readonly Session[], dimension: ModelDimension): ModelFile {
  expectBothKinds(sessions, dimension);
  const ordered = sessions
    .filter(({ exchanges }) => exchanges.some((exchange) => labelOf(exchange, dimension) !== undefined))
    .map((session) => ({ session, print: fingerprint(session) }))
    .sort((a, b) => a.print - b.print || byCodePoint(JSON.stringify(a.session), JSON.stringify(b.session)));
  const folds = toFolds(
    ordered.map(({ session }) => session),
    dimension,
  );
  const unseen = folds.flatMap((fold) => {
    const adjustment = fitAdjustment(folds.filter((other) => other !== fold).flat());
    return fold.map(({ score, bags, flagged }) => ({ score: adjust(score, bags, adjustment), flagged }));
  });
  const file = {
    format: "pcse-model",
    version: 2,
    dimension,
    threshold: chooseThreshold(unseen),
    trained_on: [...new Set(ordered.map(({ print }) => print))],
    weights: { adjustment: encodeAdjustment(fitAdjustment(folds.flat())) },
  } satisfies Omit<ModelFile, "checksum">;
  return { ...file, checksum: checksumOf(file) };
}
