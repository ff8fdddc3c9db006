import type { Findings, Portrait, ReportContents } from "@pcse/core";
import { habitsOf } from "@pcse/style";
import { counted, percent, span } from "./format.ts";
import { type Html, html } from "./html.ts";

export function headline({ findings, portrait, from, to }: ReportContents, label: string | undefined): Html {
  const first = Object.values(findings)[0];
  const named = (field: "project" | "source", noun: string): string | undefined => {
    const groups = first?.by[field] ?? [];
    return groups.length > 1
      ? counted(groups.length, noun)
      : groups[0] && `${field === "project" ? "project " : ""}${groups[0].name}`;
  };
  const facts = [
    counted(first?.sessions ?? 0, "session"),
    counted(first?.rate.total ?? 0, "exchange"),
    named("project", "project"),
    named("source", "tool"),
    span(from, to),
  ];
  return html`<p class="brand">PCSE report ${label && html`<span class="badge">${label}</span>`}</p>
<h1>${portrayal(portrait)}</h1>
<p class="cost">${cost(findings)}</p>
<p class="facts">${facts.filter(Boolean).join(" · ")}</p>`;
}

/** The three ways in which the person is least like others. */
function portrayal(portrait: Portrait | undefined): Html {
  const [first, second, third] = (portrait ? habitsOf(portrait) : []).map(
    ({ phrase }) => html`<em>${phrase}</em>`,
  );
  if (!first) return html`How you and your assistant work together`;
  if (!second) return html`You ${first}`;
  return third ? html`You ${first}, ${second} and ${third}` : html`You ${first} and ${second}`;
}

function cost({ friction }: Findings): string | undefined {
  if (!friction) return undefined;
  const { kinds, rate } = friction;
  if (rate.flagged === 0) return "No correction or report of a failure was found in your messages.";
  return kinds
    ? `${percent(kinds.misread.rate)} of your messages corrected a misread, and ${percent(kinds.failure.rate)} reported work that had failed.`
    : `${percent(rate.rate)} of your messages corrected a misread or reported a failure.`;
}
