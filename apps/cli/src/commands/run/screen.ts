import type { Analysis, DimensionFindings, Findings } from "@pcse/core";
import type { ProfileItem } from "@pcse/types";
import type { Origin } from "../../input/history-input.ts";
import { skippedLine } from "../../reading.ts";
import { clip, fitted, plain, screenWidth, table } from "../../table.ts";
import { color } from "../../terminal.ts";
import { counted, day, fileSize, interval, percent } from "../../wording.ts";
import { observations } from "./observations.ts";

interface Run extends Analysis {
  findings: Findings;
  repeated: ProfileItem[];
  paths: string[];
  origin: Origin;
}

const MOST_REPEATED = 5;
const MOST_WORST = 3;
const MOST_GROUPS = 4;
const CHAT_EXPORTS = new Set<string | undefined>(["chatgpt", "claude-ai"]);
const BARS = "▁▂▃▄▅▆▇█";

/** The first screen: what was read, the overhead, what the person repeats, where it hurt, and the fingerprint. */
export function runScreen(run: Run): string {
  const all = Object.values(run.findings);
  const lead = run.findings.friction ?? all[0];
  if (!lead) return "The state holds no scores.";
  const name = plain(lead.scorer.name);
  return [
    whatWasRead(run, lead),
    section("Overhead", "share of exchanges, with its 95% interval", overhead(all)),
    observations(run.findings).map((line) => `  ${line}`),
    section("What you keep repeating", "", repeating(run)),
    section("Worst sessions", `by ${name}`, worstSessions(lead)),
    section("Breakdown", `of ${name}`, breakdown(lead)),
    section("Fingerprint", "", fingerprint(all)),
    nextSteps(run),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => fitted(lines.join("\n")))
    .join("\n\n");
}

function section(title: string, aside: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return [color.bold(title) + (aside && color.dim(` (${aside})`)), ...lines.map((line) => `  ${line}`)];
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

function overhead(all: DimensionFindings[]): string[] {
  const rows = all.map(({ scorer, rate, timeline, trend }) => [
    plain(scorer.name),
    color.bold(rate.total > 0 ? percent(rate.rate) : "–"),
    color.dim(rate.total > 0 ? interval(rate) : "no counts"),
    color.cyan(sparkline(timeline.map((period) => period.rate.rate))),
    trendInWords(trend),
  ]);
  return table(rows, "lrr");
}

function sparkline(rates: number[]): string {
  // A floor under the scale keeps a rate that wanders between 0 and 2% from looking like mountains.
  const top = Math.max(0.1, ...rates);
  return rates.map((rate) => BARS[Math.round((rate / top) * (BARS.length - 1))]).join("");
}

function trendInWords({ verdict, earlier, later }: DimensionFindings["trend"]): string {
  const change = `${verdict}, ${percent(earlier.rate)} → ${percent(later.rate)}`;
  if (verdict === "improving") return color.green(change);
  return verdict === "worsening" ? color.red(change) : color.dim(verdict);
}

function repeating({ repeated, records }: Run): string[] {
  if (repeated.length === 0 && records.length > 1)
    return [color.dim("Nothing that you asked for comes back in a second session.")];
  const best = repeated.slice(0, MOST_REPEATED).sort((a, b) => b.times - a.times);
  const rows = best.map((item) => {
    // A preference's text is the catalogue's, and this list is in the person's own words.
    const words = (item.kind === "preference" && item.evidence.at(-1)?.quote) || item.text;
    return [
      `“${clip(plain(words), screenWidth() - 34)}”`,
      color.dim(`${counted(item.times, "time")}, in ${counted(item.sessions, "session")}`),
    ];
  });
  return table(rows);
}

function worstSessions({ worst }: DimensionFindings): string[] {
  const shown = worst.slice(0, MOST_WORST);
  const headings = table(
    shown.map(({ started_at, project, session_id, flagged, total }) => [
      `${flagged} of ${total}`,
      plain(day(started_at)),
      clip(plain(project ?? ""), 32),
      color.dim(clip(plain(session_id ?? ""), 36)),
    ]),
  );
  return shown.flatMap(({ quote }, index) => [
    headings[index] ?? "",
    ...(quote ? [color.italic(`  “${clip(plain(quote), screenWidth() - 6)}”`)] : []),
  ]);
}

function breakdown({ by }: DimensionFindings): string[] {
  const kinds = { project: by.project, tool: by.source, model: by.model };
  const rows = Object.entries(kinds).flatMap(([kind, groups]) => {
    if (groups.length < 2) return [];
    const shown = groups
      .slice(0, MOST_GROUPS)
      .map(({ name, sessions, rate }, index) => [
        color.dim(index === 0 ? kind : ""),
        clip(plain(name), 36),
        percent(rate.rate),
        color.dim(interval(rate)),
        color.dim(counted(sessions, "session")),
      ]);
    const rest = groups.length - MOST_GROUPS;
    return rest > 0 ? [...shown, ["", color.dim(`and ${rest} more`)]] : shown;
  });
  return table(rows, "llrr");
}

function fingerprint(all: DimensionFindings[]): string[] {
  const lines = table(all.map(({ scorer, hash }) => [plain(scorer.name), color.dim(hash)]));
  // With the usual gap, "clarification" and its hash are one column too wide for a terminal of 80.
  return screenWidth() > 80 ? lines : lines.map((line) => line.replace("  ", " "));
}

function nextSteps({ origin, paths, records }: Run): string[] {
  if (records.length === 0) return [];
  if (origin === "example")
    return [`Next: ${color.bold("pcse report --example --out report.html")} shows this as a page.`];
  const [path = "", another] = paths;
  const isPasteable = another === undefined && /^[\w./][\w./-]*$/.test(path);
  const scan = paths.length === 0 ? "pcse scan" : `pcse scan ${isPasteable ? path : "PATH"}`;
  // A chat service has no hooks to install.
  const last = records.every(({ source }) => CHAT_EXPORTS.has(source))
    ? ["pcse brief --chatgpt", "prints them for your custom instructions"]
    : ["pcse install TOOL", "briefs each new session"];
  const first = origin === "store" ? ["pcse scan PATH", "adds a newer export"] : [scan, "remembers this"];
  const steps = [first, ["pcse review", "turns repeats into rules"], last];
  return section("Next", "", table(steps.map(([command, purpose]) => [command ?? "", color.dim(purpose)])));
}
