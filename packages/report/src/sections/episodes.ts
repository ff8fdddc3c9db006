import type { ReportContents } from "@pcse/core";
import { counted, day } from "../format.ts";
import { type Html, html } from "../html.ts";
import { empty, type Section } from "./section.ts";

type Episode = ReportContents["episodes"][number];

const MOST_STEPS = 4;

export function episodes(worst: readonly Episode[]): Section {
  return {
    id: "episodes",
    label: "Episodes",
    title: "The worst episodes",
    lead: "The longest runs of corrections and reports of failure, one after another.",
    body:
      worst.length === 0
        ? empty("There is no episode to show.")
        : html`<div class="pair">${worst.map(card)}</div>`,
  };
}

function card({ project, source, started_at, corrections, resolved, quotes }: Episode): Html {
  const steps = quotes.slice(0, MOST_STEPS).map((quote) => html`<li><q dir="auto">${quote}</q></li>`);
  const rest = steps.length > 0 ? corrections - steps.length : 0;
  const place = [day(started_at), project, source].filter(Boolean).join(" · ");
  return html`<article class="card tone-recovery">
<header><h3>${counted(corrections, "round")}</h3>${resolved ? html`<span class="badge">Resolved</span>` : html`<span class="badge bad">Left open</span>`}</header>
<p class="note">${place}</p>
${steps.length > 0 && html`<ol class="steps">${steps}</ol>`}
${rest > 0 && html`<p class="note">And ${rest} more.</p>`}
</article>`;
}
