import type { Rate } from "@pcse/stats";
import type { Point } from "../charts.ts";
import { interval, percent, thousands } from "../format.ts";
import { type Html, html, withCommands } from "../html.ts";

export interface Section {
  id: string;
  /** Its name in the navigation. */
  label: string;
  title: string;
  lead: string;
  body: Html;
}

/** The class that gives a dimension its colour. */
export const toneOf = (scorer: string): string => `tone-${scorer.replace(/\W/g, "")}`;

export const empty = (message: string): Html => html`<p class="card muted">${withCommands(message)}</p>`;

export const outOf = ({ flagged, total }: Rate): string => `${thousands(flagged)} of ${thousands(total)}`;

/** A chart's points as a table, for the keyboard and for screen readers. */
export function figures(heading: string, points: readonly Point[]): Html {
  const rows = points.map(
    ({ name, rate }) =>
      html`<tr><th scope="row">${name}</th><td>${outOf(rate)}</td><td>${percent(rate.rate)}</td><td>${interval(rate)}</td></tr>`,
  );
  return html`<details class="figures"><summary>Figures</summary><table>
<thead><tr><th scope="col">${heading}</th><th scope="col">Flagged</th><th scope="col">Rate</th><th scope="col">Interval</th></tr></thead>
<tbody>${rows}</tbody></table></details>`;
}
