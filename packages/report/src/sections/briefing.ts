import type { ReportContents } from "@pcse/core";
import { BRIEFING_HEADING } from "@pcse/text";
import { counted } from "../format.ts";
import { html } from "../html.ts";
import { LEFT_OUT } from "../without-quotes.ts";
import { empty, type Section } from "./section.ts";

export function briefing({ briefing: { lines, tokens, project }, standing }: ReportContents): Section {
  const isTold = standing?.is_stored && standing.delivery === "hooks";
  const taken = lines.map(
    ({ text }) => html`<li class="${text === LEFT_OUT && "left-out"}" dir="auto">${text}</li>`,
  );
  return {
    id: "briefing",
    label: "Briefing",
    title: "The briefing",
    lead: `What a new session${project ? ` in the project ${project}` : ""} ${isTold ? "is" : "would be"} told.`,
    body:
      taken.length === 0
        ? empty("There is nothing to say yet. A rule joins the briefing once you have accepted it.")
        : html`<div class="card"><div class="briefing"><p>${BRIEFING_HEADING}</p><ul>${taken}</ul></div>
<p class="note">About ${counted(tokens, "token")}.</p></div>`,
  };
}
