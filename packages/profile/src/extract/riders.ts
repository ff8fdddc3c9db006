import { normalise } from "../preferences/normalise.ts";
import { grammarOf } from "../preferences/phrase-cues.ts";
import { overlap } from "./clauses.ts";
import type { Excerpt } from "./excerpt.ts";

/** The lowest confidence that passes the gate's default threshold. */
const CONFIDENCE = 0.7;
/** A longer clause holds some of the task. */
const LONGEST = 80;
const CONJUNCTION = /^(?:and|but) /i;

/**
 * "Write to the bank. Keep it short." is about that letter, and so teaches no preference. But a person who adds it to
 * task after task is repeating themselves. It is offered as a rule with no topics, which must recur word for word.
 */
export function ridersIn(text: string, excerpts: readonly Excerpt[]): Excerpt[] {
  const requests = excerpts.filter(
    ({ kind, scope, start, end }) =>
      kind === "preference" &&
      scope === "once" &&
      end - start <= LONGEST &&
      text.slice(0, start).trim() !== "",
  );
  if (requests.length === 0) return [];
  const { plain } = normalise(text);
  const riders: Excerpt[] = [];
  for (const { start: opening, end, context } of requests) {
    if (!ridesOnTask(plain.slice(opening, end), plain)) continue;
    const start = opening + (CONJUNCTION.exec(text.slice(opening, end))?.[0].length ?? 0);
    const isTaken = [...excerpts, ...riders].some(
      (other) => other.kind !== "preference" && overlap(other, { start, end }),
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

function ridesOnTask(request: string, message: string): boolean {
  const { once, making } = grammarOf(request);
  return !once.test(message) && !making.test(request);
}
