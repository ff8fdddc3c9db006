import type { DimensionFindings, Findings } from "@pcse/core";
import { cosineBar, hashPattern } from "../charts.ts";
import { capitalised } from "../format.ts";
import { type Html, html } from "../html.ts";
import { type Section, toneOf } from "./section.ts";

export function fingerprint(findings: Findings): Section {
  return {
    id: "fingerprint",
    label: "Fingerprint",
    title: "The fingerprint and its drift",
    lead:
      "Each dimension’s hash changes with any change in its vector. Drift shows as a low likeness: the standardised " +
      "cosine of the history’s earlier half and its later half, from −1 to 1.",
    body: html`<div class="pair">${Object.values(findings).map(card)}</div>`,
  };
}

function card({ scorer, hash, drift }: DimensionFindings): Html {
  const likeness =
    drift === undefined
      ? html`<p class="note">Drift needs ten sessions.</p>`
      : html`<p class="note likeness"><span>Likeness <b>${drift.toFixed(2).replace("-", "−")}</b></span>${cosineBar(drift)}</p>`;
  return html`<article class="card fingerprint ${toneOf(scorer.name)}">${hashPattern(hash)}<div>
<h3>${capitalised(scorer.name)} <small>v${scorer.version}</small></h3>
<code>${hash}</code>${likeness}</div></article>`;
}
