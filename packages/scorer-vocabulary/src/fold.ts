import type { Verdict } from "@pcse/types";
import { type Facts, Role, type TermUse } from "./facts.ts";

interface KnownTerms {
  /** For each established term, the session in which that happened. */
  established: Map<number, number>;
  /** For each term that the assistant has asked about and nobody has explained, likewise. */
  unanswered: Map<number, number>;
}

const LAPSES: Partial<Record<Role, string>> = {
  [Role.maybeExplained]: "the person had to explain",
  [Role.explained]: "the person had to explain",
  [Role.maybeAsked]: "the person asked about",
  [Role.personAsked]: "the person asked about",
  [Role.assistantAsked]: "the assistant asked about",
};

// The person's question counts, since the reply to it is the explanation.
const ESTABLISHES = new Set<Role>([Role.introduced, Role.shared, Role.explained, Role.personAsked]);

export function fold(history: readonly Facts[]): Verdict[][] {
  const memory: KnownTerms = { established: new Map(), unanswered: new Map() };
  return history.map((exchanges, session) => exchanges.map((mentions) => judge(mentions, session, memory)));
}

function judge(mentions: TermUse[], session: number, { established, unanswered }: KnownTerms): Verdict {
  const counts = { terms: 0, term_uses: 0, explained_uses: 0 };
  let lapse: string | undefined;

  for (const [term, role] of mentions) {
    const since = established.get(term) ?? (role === Role.assistantAsked ? unanswered.get(term) : undefined);
    if (since === undefined) {
      if (role === Role.assistantAsked) unanswered.set(term, session);
      if (!ESTABLISHES.has(role)) continue;
      established.set(term, session);
      counts.terms++;
    } else if (role !== Role.introduced) {
      counts.term_uses++;
      if (!LAPSES[role]) continue;
      counts.explained_uses++;
      lapse ??= `${LAPSES[role]} a term from ${since < session ? "an earlier session" : "earlier in the session"}`;
    }
  }

  if (lapse) return { score: 1, reason: lapse, counts };
  if (counts.term_uses > 0) return { score: 0, reason: "shared terms needed no explanation", counts };
  if (counts.terms > 0) return { score: 0, reason: "a new term", counts };
  return { score: 0, reason: "no shared term" };
}
