import type { Impact } from "@pcse/core";
import { describeImpact } from "@pcse/core";
import { counted, thousands } from "../format.ts";
import { html } from "../html.ts";
import type { Section } from "./section.ts";

const MOST_RULES = 8;

const often = ({ times, sessions }: { times: number; sessions: number }): string =>
  sessions === 0 ? "no session" : `${thousands(times)} in ${counted(sessions, "session")}`;

export function impact(found: Impact | undefined): Section | undefined {
  if (!found) return undefined;
  const rules = found.rules.filter(({ after }) => after.sessions > 0).slice(0, MOST_RULES);
  if (rules.length === 0 && found.observed.sessions.b === 0) return undefined;

  const { observed, randomized } = describeImpact(found);
  const stubborn = new Set(found.still_repeated.map(({ id }) => id));
  const rows = rules.map(
    ({ id, text, before, after }) =>
      html`<tr><th scope="row" dir="auto">${text} ${stubborn.has(id) && html`<span class="badge bad">Still repeated</span>`}</th><td>${often(before)}</td><td>${often(after)}</td></tr>`,
  );
  const table = html`<table class="counts">
<thead><tr><th scope="col">Times you said it</th><th scope="col">Before it was active</th><th scope="col">After</th></tr></thead>
<tbody>${rows}</tbody></table>
<p class="note">These are counts, not proof: a rule is picked for recurring, and would fall anyway.</p>`;

  return {
    id: "impact",
    label: "Did it help?",
    title: "Did it help?",
    lead: "Briefed sessions against the others.",
    body: html`<div class="card">${randomized && html`<p><b>Withheld at random.</b> ${randomized}</p>`}
<p>${observed}</p>${rows.length > 0 && table}</div>`,
  };
}
