import { readTurn } from "@pcse/text";
import type { Exchange, Session } from "@pcse/types";
import { acronymsInBrackets, isSpelledOut } from "./acronyms.ts";
import { assistantQuestions, personExplanations, personQuestions } from "./cues.ts";
import { type Facts, Role } from "./facts.ts";
import { hashTerm, type Sighting, termsByShape } from "./terms.ts";

// Bounds on the work for one exchange, and on the size of its facts.
const CHARACTERS_READ = 4000;
const MOST_TERMS = 24;
const MOST_PHRASES = 16;

export function reduce({ exchanges }: Session): Facts {
  // Plain words look like any others, so their uses can be followed only in a session that marks them as a term.
  const phrases = new Set<string>();
  return exchanges.map((exchange, index) => {
    const roles = new Map<number, Role>();
    for (const { term, role } of sightingsIn(exchange, exchanges[index - 1], phrases)) {
      const hash = hashTerm(term);
      if (role >= (roles.get(hash) ?? role)) roles.set(hash, role);
      if (role >= Role.explained && term.length > 3 && phrases.size < MOST_PHRASES) phrases.add(term);
    }
    return [...roles].sort((a, b) => b[1] - a[1]).slice(0, MOST_TERMS);
  });
}

/** The terms of one exchange, in the clear. */
export function sightingsIn(
  exchange: Exchange,
  previous: Exchange | undefined,
  phrases: ReadonlySet<string>,
): Sighting[] {
  if (exchange.via === "machine") return [];
  const said = readTurn(exchange).head(CHARACTERS_READ).own;
  const reply = exchange.assistant.slice(-CHARACTERS_READ);
  const replyBefore = previous?.assistant.slice(-CHARACTERS_READ) ?? "";

  const used = new Set(termsByShape(said).slice(0, MOST_TERMS));
  for (const phrase of phrases) if (said.includes(phrase)) used.add(phrase);
  const roleOf = (term: string): Role => {
    if (isSpelledOut(term, said)) return Role.explained;
    return reply.includes(term) || replyBefore.includes(term) ? Role.shared : Role.used;
  };

  return [
    ...[...used].map((term) => ({ term, role: roleOf(term) })),
    ...acronymsInBrackets(said).map((term) => ({ term, role: Role.explained })),
    ...acronymsInBrackets(reply).map((term) => ({ term, role: Role.introduced })),
    ...personExplanations(said),
    ...personQuestions(said),
    ...assistantQuestions(reply, said),
  ];
}
