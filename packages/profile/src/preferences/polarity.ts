import { around, type Clause } from "./clauses.ts";
import { type Cue, isNamedOnly } from "./cue.ts";
import type { Grammar } from "./grammar.ts";

/** Whether the clause rejects what a cue names. Two negations cancel: "never skip the examples". */
export function isRejected(cue: Cue, clause: Clause, grammar: Grammar): boolean {
  if (cue.kind === "lament") return false;
  const before = around(clause, 0, cue.start).replace(grammar.falseNegator, " ");
  const after = around(clause, cue.end);
  if (grammar.shortfall.test(`${before}x ${after}`) || grammar.shortfall.test(clause.text)) return false;
  // A phrase such as "don't pull punches" holds its own negation, though "you never run the tests" deplores it.
  if (!isNamedOnly(cue) && clause.text.slice(cue.start, cue.end).search(grammar.negator) === 0)
    return grammar.complaint.test(clause.text.slice(0, cue.end));

  // In "no emoji and no tables" each cue has its own negation; in "no emoji or tables" they share one.
  const stretches = before.split("§");
  const nearest = stretches.findLast((stretch) => stretch.search(grammar.negator) !== -1) ?? "";
  const negations = nearest.match(grammar.negator)?.length ?? 0;
  if (grammar.excess.test(before)) return true;
  // "You always use tables" is against them, and "you never give examples" for them.
  const isWish = cue.kind === "idiom" || cue.kind === "practice" || cue.kind === "keyword";
  if (!isWish && grammar.complaint.test(before)) return negations % 2 === 0;
  // "You ramble" is complaint enough.
  if (cue.kind === "fault" && grammar.conversation.test(clause.text) && !grammar.wish.test(clause.text))
    return true;
  return (negations + Number(grammar.scorn.test(after))) % 2 === 1;
}

/** Whether the clause holds nothing but its cues and the words that join a list. */
export function isListed(clause: Clause, grammar: Grammar): boolean {
  return grammar.listGlue.test(around(clause).replaceAll("§", ""));
}

/** What the words around a clause say of the thing that it only names: "Pet peeve: emoji", "Emoji! Keep them coming." */
export function verdictNearby(
  clauses: readonly Clause[],
  index: number,
  nextSentence: string,
  grammar: Grammar,
): "against" | "for" | undefined {
  const [previous, clause, ...later] = [clauses[index - 1], ...clauses.slice(index)];
  if (!clause) return undefined;
  if (previous?.cues.length === 0 && grammar.grievance.test(previous.text) && isListed(clause, grammar))
    return "against";
  // In "you never give examples, stop that", it is the leaving out that is to stop.
  const lead = around(clause, 0, clause.cues[0]?.start);
  if (grammar.complaint.test(lead) && lead.search(grammar.negator) !== -1) return undefined;
  for (const { text, cues } of [...later, { text: nextSentence, cues: [] }]) {
    if (cues.length > 0) break;
    if (grammar.dismissal.test(text)) return "against";
    if (grammar.endorsement.test(text)) return "for";
  }
  return undefined;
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
