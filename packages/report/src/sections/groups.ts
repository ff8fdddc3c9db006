import { type DimensionFindings, type Findings, isWorthShowing } from "@pcse/core";
import { rateBar } from "../charts.ts";
import { capitalised, counted, interval, percent } from "../format.ts";
import { type Html, html } from "../html.ts";
import { type Section, toneOf } from "./section.ts";

type Field = keyof DimensionFindings["by"];

const HEADINGS: Record<Field, string> = { project: "Project", source: "Tool", model: "Model" };
const MOST_ROWS = 8;

export function groups(findings: Findings): Section | undefined {
  const dimensions = Object.values(findings).filter(isWorthShowing);
  // One row compares with nothing, and the top of the page names it.
  const fields = (Object.keys(HEADINGS) as Field[]).filter((field) => rowsOf(field, dimensions).length > 1);
  if (fields.length === 0) return undefined;
  return {
    id: "groups",
    label: "Side by side",
    title: "Side by side",
    lead: "Where two bars overlap, the difference may be chance. The tasks differ too, so this ranks no tool.",
    body: html`${fields.map((field) => table(field, dimensions))}`,
  };
}

/** One session's rate is mostly chance. */
const rowsOf = (field: Field, [first]: DimensionFindings[]): DimensionFindings["by"][Field] =>
  first?.by[field].filter(({ sessions }) => sessions > 1) ?? [];

function table(field: Field, dimensions: DimensionFindings[]): Html {
  const all = rowsOf(field, dimensions);
  const shown = all.slice(0, MOST_ROWS);
  const columns = dimensions.map(({ scorer, by }) => ({
    name: scorer.name,
    rates: shown.map(({ name }) => by[field].find((group) => group.name === name)?.rate),
  }));

  const rows = shown.map(({ name, sessions }, row) => {
    const cells = columns.map(({ name: scorer, rates }) => {
      const rate = rates[row];
      const content =
        rate &&
        html`<b>${percent(rate.rate)}</b> <small>${interval(rate)}</small>${rateBar(
          rate,
          rates.flatMap((each) => each ?? []),
        )}`;
      return html`<td class="${toneOf(scorer)}" data-label="${capitalised(scorer)}">${content}</td>`;
    });
    return html`<tr><th scope="row">${name}<small>${counted(sessions, "session")}</small></th>${cells}</tr>`;
  });
  const rest = all.length - shown.length;
  return html`<div class="card"><table class="groups">
<thead><tr><th scope="col">${HEADINGS[field]}</th>${columns.map(({ name }) => html`<th scope="col">${capitalised(name)}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table>${rest > 0 && html`<p class="note">And ${rest} more, with fewer exchanges.</p>`}</div>`;
}
