import type { DimensionFindings, ReportContents } from "@pcse/core";
import { isMeasured } from "@pcse/style";
import { cosineBar, hashPattern } from "../charts.ts";
import { capitalised } from "../format.ts";
import { type Html, html } from "../html.ts";
import { type Section, toneOf } from "./section.ts";

type Hashed = Pick<DimensionFindings, "scorer" | "hash" | "drift">;

export function fingerprint({ findings, portrait }: ReportContents): Section {
  const all: Hashed[] = Object.values(findings);
  if (portrait && isMeasured(portrait)) {
    const { version, hash, drift } = portrait;
    all.unshift({ scorer: { name: "style", version: String(version) }, hash, drift: drift?.cosine });
  }
  return {
    id: "fingerprint",
    label: "Fingerprint",
    title: "The fingerprint and its drift",
    lead:
      "Each hash changes with any change in its vector. Drift shows as a low likeness: the standardised " +
      "cosine of the history’s earlier half and its later half, from −1 to 1.",
    body: html`<div class="pair">${all.map(card)}</div>`,
  };
}

function card({ scorer, hash, drift }: Hashed): Html {
  const likeness =
    drift === undefined
      ? html`<p class="note">Drift needs more sessions.</p>`
      : html`<p class="note likeness"><span>Likeness <b>${drift.toFixed(2).replace("-", "−")}</b></span>${cosineBar(drift)}</p>`;
  return html`<article class="card fingerprint ${toneOf(scorer.name)}">${hashPattern(hash)}<div>
<h3>${capitalised(scorer.name)} <small>v${scorer.version}</small></h3>
<code>${hash}</code>${likeness}</div></article>`;
}
