const THEMES = `
:root {
  color-scheme: light;
  --page: #f7f6f3; --card: #fff; --line: #e5e2dc; --wash: #f1efea; --ink: #1d1c1a; --muted: #67635c;
  --friction: #c2410c; --clarification: #1d64c8; --recovery: #8b3fc4; --vocabulary: #0c7a6b;
  --good: #15703c; --bad: #b42318; --tone: var(--clarification);
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    color-scheme: dark;
    --page: #131315; --card: #1c1c1f; --line: #303035; --wash: #27272b; --ink: #ededeb; --muted: #a3a19c;
    --friction: #fb9560; --clarification: #74b0ff; --recovery: #c79bf5; --vocabulary: #4fd1bb;
    --good: #6bd694; --bad: #ff9088;
  }
}
.tone-friction { --tone: var(--friction) }
.tone-clarification { --tone: var(--clarification) }
.tone-recovery { --tone: var(--recovery) }
.tone-vocabulary { --tone: var(--vocabulary) }`;

const PAGE = `
* { box-sizing: border-box; margin: 0 }
body {
  max-width: 64rem; margin: auto; padding: 3.5rem 1.5rem; background: var(--page); color: var(--ink);
  font: 1rem/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, Roboto, system-ui, "Noto Sans CJK SC", sans-serif;
  overflow-wrap: anywhere; -webkit-text-size-adjust: 100%;
}
h1 { margin: .75rem 0; font-size: clamp(1.7rem, 5vw, 2.6rem); line-height: 1.15; letter-spacing: -.025em }
.cost { margin-bottom: .3rem; font-size: 1.1rem }
h1 em { color: var(--clarification); font-style: normal }
h2 { font-size: 1.35rem; letter-spacing: -.015em }
h3 { font-size: 1.05rem; font-weight: 600; line-height: 1.4 }
code, .briefing { font-family: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace; font-size: .85em }
small, .note, summary, footer { color: var(--muted); font-size: .84rem; font-weight: 400 }
.muted, .lead, .facts, .left-out { color: var(--muted) }
.left-out { font-style: italic; font-weight: 400 }
.brand { color: var(--muted); font-size: .8rem; font-weight: 700; letter-spacing: .1em; text-transform: uppercase }
.lead { margin: .15rem 0 1rem }
section, footer { margin-top: 3rem; scroll-margin-top: 1rem }
nav { display: flex; flex-wrap: wrap; gap: .4rem; margin-top: 1.4rem }
nav a { padding: .3rem .8rem; border: 1px solid var(--line); border-radius: 1rem; color: inherit; font-size: .86rem; text-decoration: none }
nav a:hover { background: var(--card) }
summary { width: fit-content; padding: .2rem 0; cursor: pointer }
:focus-visible { outline: 2px solid var(--clarification); outline-offset: 2px }`;

const CARDS = `
.pair { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1rem }
@media (min-width: 60rem) {
  .pair:has(> :nth-child(3):last-child) { grid-template-columns: repeat(3, minmax(0, 1fr)) }
  .pair:has(> :nth-child(3):last-child) .chart { font-size: 15px }
}
.pair > .fingerprint:first-child:nth-last-child(5) { grid-column: 1 / -1 }
.card { padding: 1.15rem 1.3rem; border: 1px solid var(--line); border-radius: .8rem; background: var(--card) }
section > .card + :is(.card, div) { margin-top: 1rem }
.card > header { display: flex; align-items: center; justify-content: space-between; gap: .5rem }
.card > .muted { font-size: .9rem }
.card > p + p:not([class]), .card > :is(table, div, ol) + .note { margin-top: .7rem }
.badge {
  display: inline-block; padding: .1rem .6rem; border-radius: 1rem; background: var(--wash); color: var(--muted);
  font-size: .76rem; font-weight: 600; letter-spacing: 0; text-transform: none; white-space: nowrap;
}
.brand .badge, .note .badge { margin-left: .4rem }
.brand .badge { background: var(--card); outline: 1px solid var(--line) }
.good { background: color-mix(in srgb, var(--good) 12%, transparent); color: var(--good) }
.bad { background: color-mix(in srgb, var(--bad) 11%, transparent); color: var(--bad) }
.figure { margin-top: .4rem; color: var(--muted); font-size: .86rem }
.figure strong { margin-right: .4rem; color: var(--tone); font-size: 2.3rem; line-height: 1.2; letter-spacing: -.03em }
.chart { display: block; max-width: 100%; height: auto; overflow: visible; color: var(--tone); font: inherit; font-size: 11px }
.card > .chart { width: 100%; margin: .6rem 0 }
.chart .axis { color: var(--muted) }
.chart .grid { color: var(--line) }
.chart .band { opacity: .17 }
.fingerprint { display: flex; align-items: center; gap: 1.1rem }
.card.fingerprint > .chart { flex: none; width: 84px; margin: 0 }
.fingerprint code { display: block; max-width: 32.5ch; margin: .15rem 0 .3rem; font-size: .76rem; line-height: 1.4 }
.likeness { display: flex; flex-wrap: wrap; align-items: center; gap: 0 .6rem }
.likeness b { color: var(--ink) }`;

const LISTS = `
ol, ul { padding: 0; list-style: none }
.items > li { display: grid; grid-template-columns: 3.6rem minmax(0, 1fr) 17rem; gap: 1rem; padding: .9rem 0; border-top: 1px solid var(--line) }
.items > li:first-child { padding-top: .1rem; border: 0 }
.items > li:last-child { padding-bottom: .1rem }
.when { text-align: right }
.when .chart { margin: .45rem 0 0 auto }
.times { color: var(--friction); font-size: 1.7rem; font-weight: 700; line-height: 1; text-align: center; white-space: nowrap }
.times small { display: block; margin-top: .2rem; font-size: .74rem }
.echo { color: var(--muted); font-size: .92rem }
.quotes li { margin-top: .4rem; padding-left: .8rem; border-left: 2px solid var(--line); font-size: .92rem }
.quotes small { white-space: nowrap }
.steps { margin-top: .8rem; counter-reset: step; font-size: .92rem }
.steps li { position: relative; margin-top: .55rem; padding-left: 1.9rem; counter-increment: step }
.steps li::before {
  content: counter(step); position: absolute; top: .05rem; left: 0; width: 1.3rem; border-radius: 50%;
  background: var(--wash); color: var(--tone); font-size: .72rem; font-weight: 700; line-height: 1.3rem; text-align: center;
}
.traits { columns: 2; column-gap: 2.2rem; font-size: .9rem }
.traits li { display: grid; grid-template-columns: minmax(0, 1fr) auto 6rem; gap: .7rem; align-items: center; padding: .32rem 0; break-inside: avoid; --tone: var(--muted) }
.traits li > :nth-child(2) { text-align: right; white-space: nowrap }
.traits li > small { grid-column: 2 / -1 }
.traits .unusual { font-weight: 700; --tone: var(--clarification) }
.terms { display: flex; flex-wrap: wrap; gap: .4rem; margin: .8rem 0 }
.terms li { padding: .15rem .7rem; border-radius: 1rem; background: var(--wash); font-size: .9rem }
.changes li { margin-top: .7rem; font-size: .9rem }
.briefing { padding: 1rem; border-radius: .5rem; background: var(--wash); line-height: 1.7 }
.briefing ul { padding-left: 2ch; list-style: "- " }`;

const TABLES = `
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums }
th, td { padding: .5rem .8rem .5rem 0; font-weight: 400; text-align: left }
thead th { padding-top: 0; color: var(--muted); font-size: .8rem; font-weight: 600 }
tbody tr { border-top: 1px solid var(--line) }
.figures table { margin-top: .4rem; font-size: .8rem }
.figures :is(th, td) { padding: .2rem .5rem .2rem 0 }
.counts { margin-top: 1rem }
.counts td { overflow-wrap: normal }
.counts .badge { white-space: normal }
.groups { table-layout: fixed }
.groups thead th:first-child { width: 28% }
.groups tbody th { font-weight: 600 }
.groups th small { display: block }
.groups .band, .likeness .band { opacity: .28 }`;

const PHONE = `
@media screen and (max-width: 44rem) {
  body { padding: 1.8rem .9rem }
  .pair { grid-template-columns: minmax(0, 1fr) }
  .card { padding: 1rem }
  .traits { columns: 1 }
  .traits li { grid-template-columns: minmax(0, 1fr) auto 4rem }
  .traits span small { display: block }
  .items > li { grid-template-columns: 2.8rem minmax(0, 1fr); gap: .2rem .7rem }
  .when { grid-column: 2; text-align: left }
  .when .chart { margin-left: 0 }
  .groups thead tr, .groups tbody tr { display: grid; grid-template-columns: 1fr 1fr; padding-bottom: .5rem }
  .groups thead th + th { position: absolute; clip-path: inset(50%) }
  .groups thead th:first-child { width: auto; padding: 0 }
  .groups tbody th { grid-column: 1 / -1; padding-bottom: 0 }
  .groups td { padding-block: .25rem }
  .groups td::before { content: attr(data-label); display: block; color: var(--muted); font-size: .76rem }
}
@media screen and (max-width: 28rem) { .chart { font-size: 13px } }`;

const PRINT = `
@page { margin: 14mm }
@media print {
  :root { --page: #fff; font-size: 12.5px; print-color-adjust: exact }
  body { max-width: none; padding: 0 }
  nav, summary, .figures, .echo:has(+ details) { display: none }
  ::details-content { content-visibility: visible }
  section { margin-top: 2rem }
  article, tr, .items > li, .briefing { break-inside: avoid }
  h2, .lead { break-after: avoid }
}`;

export const STYLES = [THEMES, PAGE, CARDS, LISTS, TABLES, PHONE, PRINT].join("");
