import type { Analysis, DimensionFindings, Findings, NextStep, SharedTerm } from "@pcse/core";
import { habitsOf, isMeasured, type Style } from "@pcse/style";
import type { ProfileItem } from "@pcse/types";
import type { Origin } from "../../input/history-input.ts";
import { skippedLine } from "../../reading.ts";
import { clip, plain, screenWidth, table } from "../../table.ts";
import { color } from "../../terminal.ts";
import { screenOf, section, shortHash } from "../../views/section.ts";
import { counted, day, fileSize } from "../../wording.ts";
import { observations } from "./observations.ts";
import { breakdown, overhead, worstSessions } from "./overhead.ts";

interface Run extends Analysis {
  findings: Findings;
  style: Style | undefined;
  terms: SharedTerm[];
  repeated: ProfileItem[];
  origin: Origin;
  next: NextStep[];
}

const MOST_HABITS = 5;
const MOST_TERMS = 5;
const MOST_REPEATED = 5;

/** The first screen: how the person works, what they repeat, the overhead and where it hurt, and what to do next. */
export function runScreen(run: Run): string {
  const all = Object.values(run.findings);
  const lead = run.findings.friction ?? all[0];
  if (!lead) return "The state holds no scores.";
  const name = plain(lead.scorer.name);
  const steps = run.next.map(({ command, purpose }) => [command, color.dim(purpose)]);
  return screenOf([
    whatWasRead(run, lead),
    section("How you work", "beside other users of coding agents; pcse style shows more", howYouWork(run)),
    section("What you keep repeating", "", repeating(run)),
    section("Overhead", "share of exchanges, with its 95% interval", overhead(all)),
    observations(run.findings).map((line) => `  ${line}`),
    section("Worst sessions", `by ${name}`, worstSessions(lead)),
    section("Breakdown", `of ${name}`, breakdown(lead)),
    section("Fingerprint", "", fingerprint(run)),
    section("Next", "", table(steps)),
  ]);
}

function whatWasRead({ intake, origin }: Run, { sessions, rate, timeline }: DimensionFindings): string[] {
  const [from, to] = [timeline.find((period) => period.from)?.from, timeline.at(-1)?.to].map((time) =>
    plain(day(time)),
  );
  const span = from === to ? from && `, on ${from}` : `, ${from} to ${to}`;
  const place = {
    files: `${counted(intake.files, "file")} (${fileSize(intake.bytes)})`,
    store: "your store",
    example: "the bundled example",
  }[origin];
  const skipped = skippedLine(intake);
  return [
    `Read ${counted(sessions, "session")} with ${counted(rate.total, "exchange")} from ${place}${span}.`,
    ...(skipped ? [color.dim(skipped)] : []),
  ];
}

function howYouWork({ style, terms }: Run): string[] {
  if (!style) return [];
  if (!isMeasured(style)) return [color.dim("That needs 20 messages, in two sessions or more.")];
  const habits = habitsOf(style)
    .slice(0, MOST_HABITS)
    .map(({ phrase, figure, usual }) => [`You ${phrase}`, figure, color.dim(`others: ${usual}`)]);
  const shorthand = terms
    .slice(0, MOST_TERMS)
    .sort((a, b) => b.uses - a.uses)
    .map(({ text, uses }) => `${plain(text)} ${color.dim(`(${uses})`)}`);
  return [
    ...(habits.length > 0 ? table(habits) : [color.dim("So far, no trait sets you clearly apart.")]),
    ...(shorthand.length > 0 ? [`Terms you share: ${shorthand.join(", ")}`] : []),
  ];
}

function repeating({ repeated, records }: Run): string[] {
  if (repeated.length === 0 && records.length > 1)
    return [color.dim("Nothing that you asked for comes back in a second session.")];
  const best = repeated.slice(0, MOST_REPEATED).sort((a, b) => b.times - a.times);
  const rows = best.map((item) => {
    // A preference's text is the catalogue's, and this list is in the person's own words where it can be.
    const text = (item.kind === "preference" && item.evidence.at(-1)?.quote) || item.text;
    const words = clip(plain(text), screenWidth() - 34);
    return [
      wasTyped(text, item) ? `“${words}”` : words,
      color.dim(`${counted(item.times, "time")}, in ${counted(item.sessions, "session")}`),
    ];
  });
  return table(rows);
}

/** A theme's text and a drafted one only sum up what was typed, and must not pass for a quote. */
function wasTyped(text: string, { evidence }: ProfileItem): boolean {
  const words = text.toLowerCase().replace(/[.!?…。！？]$/, "");
  return evidence.some(({ quote }) => quote.toLowerCase().includes(words));
}

function fingerprint({ findings, style }: Run): string[] {
  const hashes = [
    ...(style && isMeasured(style) ? [{ name: "style", hash: style.hash }] : []),
    ...Object.values(findings).map(({ scorer, hash }) => ({ name: plain(scorer.name), hash })),
  ];
  return [hashes.map(({ name, hash }) => `${name} ${color.dim(shortHash(hash))}`).join("  ")];
}
