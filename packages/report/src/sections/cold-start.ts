import type { ReportContents } from "@pcse/core";
import type { Comparison } from "@pcse/stats";
import { type Point, rateLine } from "../charts.ts";
import { capitalised, percent } from "../format.ts";
import { type Html, html } from "../html.ts";
import { figures, type Section, toneOf } from "./section.ts";

// The other two cannot be flagged before something has been said.
const SHOWN = ["friction", "clarification"];
const ORDINALS = ["1st", "2nd", "3rd"];

const BADGES: Record<Comparison["verdict"], Html> = {
  higher: html`<span class="badge bad">Higher at the start</span>`,
  lower: html`<span class="badge">Lower at the start</span>`,
  "no clear difference": html`<span class="badge">No clear difference</span>`,
  "too little data": html`<span class="badge">Too little data</span>`,
};

export function coldStart({ findings, cold_start }: ReportContents): Section | undefined {
  const cards = SHOWN.flatMap((name) => {
    const comparison = findings[name]?.cold_start;
    const points = (cold_start[name] ?? []).map(({ from, to, rate }) => {
      const places = from === to ? (ORDINALS[from - 1] ?? `${from}`) : `${from}${to ? `–${to}` : "+"}`;
      return { name: places, tick: places, rate };
    });
    return comparison && points.length > 1 ? [card(name, points, comparison)] : [];
  });
  if (cards.length === 0) return undefined;
  return {
    id: "cold-start",
    label: "Cold start",
    title: "The cold start",
    lead: "Every session begins knowing nothing about you. This is the overhead as it goes on. A first message has nothing to correct, so friction starts at the second.",
    body: html`<div class="pair">${cards}</div>`,
  };
}

function card(name: string, points: Point[], { verdict, a: later, b: first }: Comparison): Html {
  const start = name === "friction" ? "second and third" : "first three";
  const remark =
    verdict === "too little data"
      ? "A comparison needs more sessions of four exchanges or more."
      : `${percent(first.rate)} in the ${start} exchanges, ${percent(later.rate)} after them.`;
  return html`<article class="card ${toneOf(name)}">
<header><h3>${capitalised(name)}</h3>${BADGES[verdict]}</header>
${rateLine(`${capitalised(name)} by place in the session`, points)}
<p class="note">${remark}</p>
${figures("Exchange", points)}
</article>`;
}
