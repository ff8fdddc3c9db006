import { around, type Clause } from "./clauses.ts";
import type { Cue } from "./cue.ts";
import type { Grammar } from "./grammar.ts";

/** Whether the clause rejects what a cue names. Two negations cancel: "never skip the examples". */
export function isRejected(cue: Cue, clause: Clause, grammar: Grammar): boolean {
  const before = around(clause, 0, cue.start).replace(grammar.falseNegator, " ");
  const after = around(clause, cue.end);
  if (grammar.shortfall.test(`${before}x ${after}`) || grammar.shortfall.test(clause.text)) return false;
  // A phrase such as "don't pull punches" holds its own negation.
  const isComplete = cue.kind !== "quality" && cue.kind !== "fault" && cue.kind !== "concern";
  if (isComplete && clause.text.slice(cue.start, cue.end).search(grammar.negator) === 0) return false;

  // In "no emoji and no tables" each cue has its own negation; in "no emoji or tables" they share one.
  const stretches = before.split("§");
  const nearest = stretches.findLast((stretch) => stretch.search(grammar.negator) !== -1) ?? "";
  const negations = nearest.match(grammar.negator)?.length ?? 0;
  if (grammar.excess.test(before)) return true;
  // "You ramble" is complaint enough.
  if (cue.kind === "fault" && grammar.conversation.test(clause.text) && !grammar.wish.test(clause.text))
    return true;
  return (negations + Number(grammar.scorn.test(after))) % 2 === 1;
}

/** In "tables rather than paragraphs", nothing is said of paragraphs at large. */
export function isOnlyCompared(cue: Cue, clause: Clause, grammar: Grammar): boolean {
  const before = around(clause, 0, cue.start);
  const place = before.lastIndexOf("§");
  const lead = before.slice(0, Math.max(place, 0));
  return (
    place !== -1 &&
    grammar.comparison.test(`${lead.includes("prefer") ? "prefer " : ""}${before.slice(place)}`)
  );
}
