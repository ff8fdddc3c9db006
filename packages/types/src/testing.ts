import { PcseError } from "./errors.ts";
import { expectScorer, foldSessions, reduceSession } from "./run-scorer.ts";
import type { Scorer, Verdict } from "./scorer.ts";
import type { Session } from "./session.ts";

const PRIVATE_WORD = "quillfeather";

const SESSIONS: Session[] = [
  { exchanges: [] },
  { exchanges: [{ user: "Rename the cart module", assistant: "To what: basket or bag?" }] },
  {
    session_id: "contract",
    source: "claude-code",
    project: "shop",
    started_at: "2026-03-01T09:00:00Z",
    exchanges: [
      { id: "e1", user: `Please fix the ${PRIVATE_WORD} job`, assistant: "Done.", events: ["interrupted"] },
      { id: "e2", via: "rejection", user: `No, I said ${PRIVATE_WORD}. What do you mean?`, assistant: "" },
      { id: "e3", via: "machine", user: "", assistant: "The build has finished.", events: ["asked"] },
      { id: "e4", via: "queue", user: "不对，还是报错 🙃\r\n\u2028", assistant: "```\nunclosed" },
      { id: "e5", user: "word ".repeat(20_000), assistant: "?".repeat(20_000) },
    ],
  },
];

/**
 * The contract test, for any test runner. It rejects with a PcseError unless the scorer gives one well-formed
 * verdict for each exchange, gives the same ones twice, leaves its input alone, and keeps the person's text out
 * of its reasons. `sessions` of your own are tried after the built-in ones.
 */
export async function checkScorer(candidate: unknown, sessions: readonly Session[] = []): Promise<void> {
  const scorer = expectScorer(candidate, "The value");
  const breach = (what: string): PcseError =>
    new PcseError("scorer_failed", `Scorer "${scorer.name}" ${what}`);

  const original = JSON.stringify([...SESSIONS, ...sessions]);
  const given: Session[] = JSON.parse(original);
  const verdicts = JSON.stringify(await judge(scorer, given));
  if (JSON.stringify(given) !== original) throw breach("changed the session that it was given");
  if (JSON.stringify(await judge(scorer, JSON.parse(original))) !== verdicts) {
    throw breach("gave other verdicts for the same sessions the second time");
  }
  if (verdicts.toLowerCase().includes(PRIVATE_WORD)) {
    throw breach("put the person's text in a reason, and reasons are stored");
  }
}

async function judge(scorer: Scorer, sessions: Session[]): Promise<Verdict[][]> {
  const history = [];
  for (const session of sessions) {
    history.push({ facts: await reduceSession(scorer, session), length: session.exchanges.length });
  }
  return foldSessions(scorer, history);
}
