import type { ReportContents } from "@pcse/core";
import { BRIEFING_HEADING } from "@pcse/text";
import { counted } from "../format.ts";
import { html } from "../html.ts";
import { LEFT_OUT } from "../without-quotes.ts";
import { empty, type Section } from "./section.ts";

export function briefing({ lines, tokens, project }: ReportContents["briefing"]): Section {
  const taken = lines.map(
    ({ text }) => html`<li class="${text === LEFT_OUT && "left-out"}" dir="auto">${text}</li>`,
  );
  return {
    id: "briefing",
    label: "Briefing",
    title: "The briefing",
    lead: `What a new session${project ? ` in the project ${project}` : ""} is told, once \`pcse install\` has added the hooks.`,
    body:
      taken.length === 0
        ? empty("There is nothing to say yet. A rule joins the briefing when you accept it in `pcse review`.")
        : html`<div class="card"><div class="briefing"><p>${BRIEFING_HEADING}</p><ul>${taken}</ul></div>
<p class="note">About ${counted(tokens, "token")}.</p></div>`,
  };
}
