import { createHash } from "node:crypto";
import type { ReportContents } from "@pcse/core";
import { headline } from "./headline.ts";
import { type Html, html, trusted, withCommands } from "./html.ts";
import { briefing } from "./sections/briefing.ts";
import { coldStart } from "./sections/cold-start.ts";
import { episodes } from "./sections/episodes.ts";
import { fingerprint } from "./sections/fingerprint.ts";
import { groups } from "./sections/groups.ts";
import { impact } from "./sections/impact.ts";
import { next } from "./sections/next.ts";
import { overhead } from "./sections/overhead.ts";
import { repeated } from "./sections/repeated.ts";
import type { Section } from "./sections/section.ts";
import { style } from "./sections/style.ts";
import { STYLES } from "./styles.ts";
import { withoutQuotes } from "./without-quotes.ts";

export interface ReportOptions {
  /** False leaves out all of the person's words: quotes, and the text of their rules. True by default. */
  quotes?: boolean;
  /** A label above the headline, such as "Example history". */
  label?: string;
  /** What stands for the history in a suggested command, where it is not in a tool's own folder. */
  path?: string;
}

const STYLES_HASH = createHash("sha256").update(STYLES).digest("base64");
const POLICY = `default-src 'none'; style-src 'sha256-${STYLES_HASH}'; img-src data:; base-uri 'none'; form-action 'none'`;

/** One HTML page with no script and no outside reference. The same contents give the same bytes. */
export function renderReport(
  given: ReportContents,
  { quotes = true, label, path }: ReportOptions = {},
): string {
  const contents = quotes ? given : withoutQuotes(given);
  const { findings } = contents;
  const sections = [
    style(contents.portrait),
    repeated(contents),
    overhead(findings),
    coldStart(contents),
    groups(findings),
    episodes(contents.episodes),
    briefing(contents),
    impact(contents.impact),
    fingerprint(contents),
    next(contents.standing, path),
  ].filter((section) => section !== undefined);

  // The empty icon keeps a browser from asking a server for one.
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${trusted(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>PCSE report</title>
<link rel="icon" href="data:,">
<style>${trusted(STYLES)}</style>
</head>
<body>
<header>
${headline(contents, label)}
<nav aria-label="Sections">${sections.map((section) => html`<a href="#${section.id}">${section.label}</a>`)}</nav>
</header>
<main>${sections.map(layOut)}</main>
<footer>Made by PCSE, offline. The verdicts come from small local models, which make mistakes; the intervals cover
chance alone. ${quotes ? "Quotes are cut short, and the secrets found in them are redacted." : "All quoted text was left out."}</footer>
</body>
</html>
`.markup;
}

const layOut = ({ id, title, lead, body }: Section): Html => html`
<section id="${id}" aria-labelledby="${id}-title">
<h2 id="${id}-title">${title}</h2>
<p class="lead">${withCommands(lead)}</p>
${body}
</section>`;
