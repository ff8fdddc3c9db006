import type { Findings, ReportContents } from "@pcse/core";
import { counted, percent, span } from "./format.ts";
import { type Html, html } from "./html.ts";

/** Above this rate, "one in N" would round too coarsely. */
const ONE_IN_N_BELOW = 0.22;

export function headline({ findings, from, to }: ReportContents, label: string | undefined): Html {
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
<h1>${finding(findings)}</h1>
<p class="facts">${facts.filter(Boolean).join(" · ")}</p>`;
}

function finding({ friction }: Findings): Html {
  if (!friction) return html`What it took to be understood`;
  const { rate } = friction.rate;
  if (rate === 0) return html`No correction was found in your messages`;
  return rate < ONE_IN_N_BELOW
    ? html`<em>1 in ${Math.round(1 / rate)}</em> of your messages was a correction`
    : html`<em>${percent(rate)}</em> of your messages were corrections`;
}
