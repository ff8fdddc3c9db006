import type { Find } from "../mining/mine.ts";
import { normalise } from "./normalise.ts";
import { grammarOf } from "./phrase-cues.ts";

/** That of the weakest rule that the gate keeps by default. */
const CONFIDENCE = 0.7;
/** A longer clause holds some of the task. */
const LONGEST = 80;
const CONJUNCTION = /^(?:and|but) /i;

/**
 * "Write to the bank. Keep it short." is about that letter, and so teaches no preference. But a person who adds it to
 * task after task is repeating themselves. It is offered as a rule with no topics, which must recur word for word.
 */
export function ridersIn(text: string, finds: readonly Find[]): Find[] {
  const riders: Find[] = [];
  for (const { kind, scope, start: opening, end, context } of finds) {
    if (kind !== "preference" || scope !== "once" || !ridesOnTask(text, opening, end)) continue;
    const start = opening + (CONJUNCTION.exec(text.slice(opening, end))?.[0].length ?? 0);
    const isTaken = [...finds, ...riders].some(
      (other) => other.kind !== "preference" && other.start < end && start < other.end,
    );
    if (!isTaken)
      riders.push({
        kind: "rule",
        confidence: CONFIDENCE,
        scope: "plain",
        start,
        end,
        context,
        topics: () => [],
      });
  }
  return riders;
}

function ridesOnTask(text: string, start: number, end: number): boolean {
  if (end - start > LONGEST || text.slice(0, start).trim() === "") return false;
  const { plain } = normalise(text);
  const request = plain.slice(start, end);
  const { once, making } = grammarOf(request);
  return !once.test(plain) && !making.test(request);
}
