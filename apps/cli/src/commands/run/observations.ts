import type { DimensionFindings, Findings } from "@pcse/core";
import { plain } from "../../table.ts";
import { counted, percent } from "../../wording.ts";

/** The figures that are no rate, each as a sentence. */
export function observations(findings: Findings): string[] {
  const all = Object.values(findings);
  const taxed = all.filter(
    ({ scorer, cold_start }) => cold_start.verdict === "higher" && scorer.name !== "recovery",
  );
  const coldStarts = taxed.length > 0 ? taxed : [findings.clarification ?? all[0]];
  return [
    ...coldStarts.map((found) => found && coldStart(found)),
    findings.recovery && recovery(findings.recovery.counts),
  ].filter((line) => line !== undefined);
}

function coldStart({
  scorer,
  cold_start: { verdict, a: later, b: early },
}: DimensionFindings): string | undefined {
  if (verdict === "too little data") return undefined;
  const start = scorer.name === "friction" ? "second and third" : "first three";
  const rates = `${plain(scorer.name)} is ${percent(early.rate)} in the ${start} exchanges and ${percent(later.rate)} after`;
  return `Cold start: ${rates}${verdict === "no clear difference" ? ", no clear difference" : ""}.`;
}

function recovery(counts: Record<string, number>): string | undefined {
  const { episodes = 0, resolved_episodes = 0, exchanges_to_resolve = 0, open_episodes = 0 } = counts;
  if (episodes === 0) return undefined;
  const mean =
    resolved_episodes > 0
      ? `${(exchanges_to_resolve / resolved_episodes).toFixed(1)} exchanges to resolve one, `
      : "";
  return `Recovery: ${counted(episodes, "episode")} of friction, ${mean}${open_episodes} left open.`;
}
