import { type DimensionFindings, isWorthShowing } from "@pcse/core";
import { clip, plain, screenWidth, table } from "../../table.ts";
import { color } from "../../terminal.ts";
import { counted, day, interval, percent } from "../../wording.ts";

const MOST_WORST = 3;
const MOST_GROUPS = 4;
const BARS = "▁▂▃▄▅▆▇█";

export function overhead(all: DimensionFindings[]): string[] {
  const rows = all
    .filter((found) => all.length === 1 || isWorthShowing(found))
    .flatMap(({ scorer, rate, kinds, timeline, trend }) => [
      [
        plain(scorer.name),
        color.bold(rate.total > 0 ? percent(rate.rate) : "–"),
        color.dim(rate.total > 0 ? interval(rate) : "no counts"),
        color.cyan(sparkline(timeline.map((period) => period.rate.rate))),
        trendInWords(trend),
      ],
      ...Object.entries({ "it misread you": kinds?.misread, "its work failed": kinds?.failure }).flatMap(
        ([kind, part]) => (part ? [[`  ${kind}`, percent(part.rate), color.dim(interval(part))]] : []),
      ),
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

export function worstSessions({ worst }: DimensionFindings): string[] {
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

export function breakdown({ by }: DimensionFindings): string[] {
  const kinds = { project: by.project, tool: by.source, model: by.model };
  const rows = Object.entries(kinds).flatMap(([kind, all]) => {
    const groups = all.filter(({ sessions }) => sessions > 1);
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
