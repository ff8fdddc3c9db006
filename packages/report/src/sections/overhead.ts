import { type DimensionFindings, type Findings, isWorthShowing } from "@pcse/core";
import type { Trend } from "@pcse/stats";
import { type Point, rateLine } from "../charts.ts";
import { capitalised, counted, day, interval, percent, span, thousands } from "../format.ts";
import { type Html, html } from "../html.ts";
import { figures, outOf, type Section, toneOf } from "./section.ts";

const MEANINGS = new Map([
  ["friction", "You corrected a misread, or reported a failure."],
  ["clarification", "One of you had to ask what the other meant."],
  ["recovery", "One correction was not enough."],
  ["vocabulary", "A term of your own had to be explained again."],
]);

const BADGES: Record<Trend["verdict"], Html> = {
  improving: html`<span class="badge good">↓ Improving</span>`,
  worsening: html`<span class="badge bad">↑ Worsening</span>`,
  "no clear change": html`<span class="badge">No clear change</span>`,
  "too little data": html`<span class="badge">Too early for a trend</span>`,
};

export function overhead(findings: Findings): Section {
  return {
    id: "overhead",
    label: "Overhead",
    title: "Overhead over time",
    lead: "The share of exchanges spent on getting understood. Lower is better, and the band is a 95% interval.",
    body: html`<div class="pair">${Object.values(findings).filter(isWorthShowing).map(card)}</div>`,
  };
}

function card(finding: DimensionFindings): Html {
  const { scorer, rate, kinds, trend } = finding;
  const points = pointsOf(finding);
  return html`<article class="card ${toneOf(scorer.name)}">
<header><h3>${capitalised(scorer.name)}</h3>${BADGES[trend.verdict]}</header>
<p class="muted">${MEANINGS.get(scorer.name) ?? "Exchanges that this scorer flagged."}</p>
<p class="figure"><strong>${percent(rate.rate)}</strong> <span>${outOf(rate)} · ${interval(rate)}</span></p>
${kinds && html`<p class="note">Misreads <b>${percent(kinds.misread.rate)}</b> (${interval(kinds.misread)}) · Failures <b>${percent(kinds.failure.rate)}</b> (${interval(kinds.failure)})</p>`}
${rateLine(`${capitalised(scorer.name)} over time: ${trend.verdict}`, points)}
<p class="note">${remark(finding)}</p>
${figures("Period", points)}
</article>`;
}

function pointsOf({ timeline }: DimensionFindings): Point[] {
  const spansYears = day(timeline[0]?.from)?.slice(-4) !== day(timeline.at(-1)?.to)?.slice(-4);
  let before = 0;
  return timeline.map(({ from, to, sessions, rate }, index) => {
    const first = before + 1;
    before += sessions;
    const numbered = sessions === 1 ? `Session ${first}` : `Sessions ${first}–${before}`;
    // The axis runs from the history's first day to its last.
    const time = index === timeline.length - 1 ? to : from;
    const date = spansYears ? day(time)?.replace(/ \d\d(\d\d)$/, " ’$1") : day(time, { year: false });
    return { name: span(from, to) ?? numbered, tick: date ?? `#${first}`, rate };
  });
}

function remark({ counts, trend }: DimensionFindings): string {
  const { episodes, resolved_episodes, exchanges_to_resolve = 0, open_episodes = 0 } = counts;
  if (episodes) {
    const pace =
      resolved_episodes && `${(exchanges_to_resolve / resolved_episodes).toFixed(1)} exchanges to resolve, `;
    return `${counted(episodes, "episode")}: ${pace || ""}${thousands(open_episodes)} left open.`;
  }
  if (trend.verdict === "too little data") return "A trend needs more sessions.";
  return `${percent(trend.earlier.rate)} in the earlier half of the sessions, ${percent(trend.later.rate)} in the later.`;
}
