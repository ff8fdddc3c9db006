import { nextSteps, type Standing } from "@pcse/core";
import { html } from "../html.ts";
import type { Section } from "./section.ts";

export function next(standing: Standing | undefined, path: string | undefined): Section | undefined {
  if (!standing) return undefined;
  const steps = nextSteps(standing, path).map(
    ({ command, purpose }) => html`<li><code>${command}</code> ${purpose}.</li>`,
  );
  return {
    id: "next",
    label: "Next",
    title: "Next",
    lead: "As things stood when this page was made.",
    body: html`<div class="card"><ol class="steps">${steps}</ol></div>`,
  };
}
