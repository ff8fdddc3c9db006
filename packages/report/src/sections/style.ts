import type { Portrait } from "@pcse/core";
import { type Contrast, isMeasured, TRAIT_NAMES } from "@pcse/style";
import { amount, growthInWords, range, TRAITS } from "@pcse/style/internal";
import { percentileBar } from "../charts.ts";
import { counted, day } from "../format.ts";
import { type Html, html } from "../html.ts";
import { empty, type Section } from "./section.ts";

const MOST_TERMS = 16;
const MOST_DIFFERENCES = 3;
const MOST_GROUPS = 4;

export function style(portrait: Portrait | undefined): Section | undefined {
  if (!portrait) return undefined;
  const cards = [terms(portrait), changes(portrait)].filter((card) => card !== undefined);
  return {
    id: "style",
    label: "How you work",
    title: "How you work",
    lead: "Each dot is your place among users of coding agents, from least to most. Bold is clearly unlike most of them.",
    body: isMeasured(portrait)
      ? html`${traits(portrait)}${cards.length > 0 && html`<div class="${cards.length > 1 && "pair"}">${cards}</div>`}`
      : empty("A style needs 20 messages, in two sessions or more."),
  };
}

function traits({ traits }: Portrait): Html {
  const rows = TRAIT_NAMES.map((name) => {
    const trait = traits[name];
    const { label } = TRAITS[name];
    if (trait.value === null)
      return html`<li class="muted"><span>${label}</span><small>Too little data</small></li>`;
    const figure = html`<span>${amount(trait.value, trait.unit)} <small>${range(trait)}</small></span>`;
    return html`<li class="${trait.place !== "usual" && "unusual"}"><span>${label}</span>${figure}${percentileBar(trait.percentile)}</li>`;
  });
  return html`<div class="card"><ul class="traits">${rows}</ul></div>`;
}

function terms({ shorthand }: Portrait): Html | undefined {
  if (shorthand.terms.length === 0) return undefined;
  const chips = shorthand.terms
    .slice(0, MOST_TERMS)
    .sort((a, b) => b.uses - a.uses)
    .map(
      ({ text, uses, sessions }) =>
        html`<li title="${counted(uses, "message")}, in ${counted(sessions, "session")}">${text} <small>${uses}</small></li>`,
    );
  return html`<article class="card"><header><h3>Terms you share</h3></header>
<p class="muted">You and the assistant both keep using them, and few others do.</p>
<ul class="terms">${chips}</ul><p class="note">${growthInWords(shorthand)}</p></article>`;
}

function changes({ drift, by }: Portrait): Html | undefined {
  const since = day(drift?.since);
  const groups = Object.entries({ "In project": by.project, With: by.source, "With model": by.model })
    .flatMap(([lead, groups]) => groups.map((group) => ({ ...group, title: `${lead} ${group.name}` })))
    .filter(({ differences }) => differences.length > 0)
    .slice(0, MOST_GROUPS);
  const all = [...(drift ? [{ ...drift, title: since ? `Since ${since}` : "Lately" }] : []), ...groups];
  if (all.length === 0) return undefined;
  return html`<article class="card"><header><h3>How it varies</h3></header>
<p class="muted">Some of your sessions against the others. A likeness of 1 is the same style.</p>
<ul class="changes">${all.map(change)}</ul></article>`;
}

function change({ title, cosine, differences }: Contrast & { title: string }): Html {
  const lines = differences
    .slice(0, MOST_DIFFERENCES)
    .map(
      ({ trait, unit, from, to }) =>
        html`<p>${TRAITS[trait].label}: ${amount(from, unit)} → ${amount(to, unit)}</p>`,
    );
  return html`<li><b>${title}</b> <small>likeness ${cosine.toFixed(2).replace("-", "−")}</small>
${lines.length > 0 ? lines : html`<p>No trait clearly differs.</p>`}</li>`;
}
