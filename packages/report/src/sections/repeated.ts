import type { ReportContents } from "@pcse/core";
import { words } from "@pcse/text";
import type { ProfileItem } from "@pcse/types";
import { timeStrip } from "../charts.ts";
import { capitalised, counted, day, span, thousands } from "../format.ts";
import { type Html, html } from "../html.ts";
import { LEFT_OUT } from "../without-quotes.ts";
import { empty, type Section } from "./section.ts";

type Said = ProfileItem["evidence"][number];

const MOST_ITEMS = 8;
const MOST_QUOTES = 6;
const MOST_DOTS = 200;

export function repeated(contents: ReportContents): Section {
  const said = contents.items.filter(({ sessions }) => sessions >= 2);
  const shown = said.slice(0, MOST_ITEMS).sort((a, b) => b.times - a.times);
  const rest = said.length - shown.length;
  const list = html`<div class="card tone-friction"><ol class="items">${shown.map((item) => entry(item, contents))}</ol>
${rest > 0 && html`<p class="note">And ${rest} more, which <code>pcse rules</code> lists${!contents.standing?.is_stored && " once they are stored"}.</p>`}</div>`;
  return {
    id: "repeated",
    label: "Repeated",
    title: "What you keep repeating",
    lead: `The dots show when you said it.${shown.some(({ status }) => status === "proposed") ? " Once you accept a proposal, new sessions start out knowing it." : ""}`,
    body: shown.length === 0 ? empty("Nothing has come up in two sessions yet.") : list,
  };
}

function entry(item: ProfileItem, contents: ReportContents): Html {
  const { text, kind, status, project, times, sessions, evidence } = item;
  const quotes = latestWordings(evidence);
  const echo = quotes.find(({ quote }) => addsTo(text, quote));
  const hasProjects = Object.values(contents.findings).some(({ by }) => by.project.length > 1);
  const facts = [capitalised(kind), counted(sessions, "session"), hasProjects && project].filter(Boolean);
  const badge =
    status === "active"
      ? html`<span class="badge good">Active</span>`
      : html`<span class="badge">Proposed</span>`;

  return html`<li><p class="times">${thousands(times)}<small>times</small></p><div>
<h3 class="${text === LEFT_OUT && "left-out"}" dir="auto">${text}</h3>
${echo && html`<p class="echo"><q dir="auto">${echo.quote}</q></p>`}
${quotes.length > 1 && quoteList(quotes)}
</div><div class="when"><p class="note">${facts.join(" · ")} ${badge}</p>${whenSaid(evidence, contents)}</div></li>`;
}

/** Whether a quote has words that the heading lacks, and is worth a line of its own. */
function addsTo(heading: string, quote: string): boolean {
  const known = new Set(words(heading));
  return words(quote).filter((word) => !known.has(word)).length >= 2;
}

function latestWordings(evidence: readonly Said[]): Said[] {
  const wordings = new Map(evidence.map((said) => [said.quote.toLowerCase(), said]));
  wordings.delete("");
  return [...wordings.values()].slice(-MOST_QUOTES).reverse();
}

function quoteList(quotes: readonly Said[]): Html {
  const lines = quotes.map(
    ({ quote, at }) => html`<li><q dir="auto">${quote}</q> <small>${day(at)}</small></li>`,
  );
  return html`<details><summary>In your words</summary><ul class="quotes">${lines}</ul></details>`;
}

function whenSaid(evidence: readonly Said[], { from = "", to = "" }: ReportContents): Html | undefined {
  const [start, end] = [Date.parse(from), Date.parse(to)];
  const dated = evidence.flatMap(({ at }) => (at && day(at) ? [at] : []));
  if (!(start < end) || dated.length === 0) return undefined;
  const times = dated.filter((_, index) => index % Math.ceil(dated.length / MOST_DOTS) === 0).map(Date.parse);
  return timeStrip(`Said ${span(dated[0], dated.at(-1))}`, times, start, end);
}
